import { randomUUID } from 'node:crypto';
import { closeSync, openSync, readSync, unlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { InputError } from '#core';
import { causeOf } from '#host/files';

export interface Extent {
  readonly position: number;
  readonly length: number;
}

/** The fault is the temporary disk's, and not that of the input which was being read. */
export class SpillError extends InputError {}

function attempt<T>(step: () => T): T {
  try {
    return step();
  } catch (error) {
    throw new SpillError(
      `cannot keep spans in ${tmpdir()}: ${causeOf(error)}. They need about 90 bytes each; make room, or set TMPDIR`,
      { cause: error },
    );
  }
}

/** A temporary file that loses its name at once, so that nothing is left behind however the process ends. */
export class SpillFile {
  private readonly descriptor: number;
  private size = 0;

  constructor() {
    const path = join(tmpdir(), `otel-timemory-${randomUUID()}.tmp`);
    this.descriptor = attempt(() => openSync(path, 'wx+', 0o600));
    attempt(() => unlinkSync(path));
  }

  append(words: Int32Array): Extent {
    attempt(() => writeFileSync(this.descriptor, words));
    this.size += words.byteLength;
    return { position: this.size - words.byteLength, length: words.byteLength };
  }

  read({ position, length }: Extent): ArrayBufferLike {
    const bytes = Buffer.allocUnsafeSlow(length);
    attempt(() => {
      if (readSync(this.descriptor, bytes, 0, length, position) < length) throw new Error('the file has shrunk');
    });
    return bytes.buffer;
  }

  close(): void {
    closeSync(this.descriptor);
  }
}
