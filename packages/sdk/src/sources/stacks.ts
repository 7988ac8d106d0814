// What a stack says of the application's place. It is read innermost first.
import { MAX_FRAMES, type SourceFrame } from '#core/details';
import { Places } from './places.ts';

/** Where the application is, innermost first. */
export interface Frames {
  readonly list: readonly SourceFrame[];
  /** False if they are an installed package's, for want of any that are plainly the application's. */
  readonly isApplication: boolean;
}

export interface Reading {
  /** Undefined if no such code is running: the stack may have some, but they only wait. */
  readonly frames: Frames | undefined;
  /** The code that asked for the stack was called by the application, with no library between. */
  readonly isDirect: boolean;
  /** A framework has called this code, so it does not go on from where the application last was. */
  readonly isHandler: boolean;
  /** The stack was cut short, and had more to tell. */
  readonly isCut: boolean;
}

export interface Bounds {
  /** The stack was taken with this limit. */
  readonly limit: number;
  /** It was taken as a promise was made. */
  readonly isOfPromise?: boolean;
  /** Its outer part may be another request's, up to the last change of context. */
  readonly isShared?: boolean;
  /** Frames that were on the stack before the present request got its turn. */
  readonly beneath?: readonly SourceFrame[];
}

export class StackReader {
  private readonly places = new Places();

  /** Every running frame of the application's, or of a package that may be it. */
  runningIn(sites: readonly NodeJS.CallSite[]): SourceFrame[] {
    const { places } = this;
    return sites.flatMap((site) =>
      !site.isAsync() && /^(application|installed)$/.test(places.ownerOf(site)) ? places.placeOf(site).frame : [],
    );
  }

  read(sites: readonly NodeJS.CallSite[], { limit, isOfPromise, isShared, beneath }: Bounds): Reading {
    const own: SourceFrame[] = [];
    const installed: SourceFrame[] = [];
    let [isDirect, isHandler, isCut] = [true, false, sites.length === limit];
    for (let at = 0; at < sites.length && own.length < MAX_FRAMES; at++) {
      const site = sites[at];
      const owner = this.places.ownerOf(site);
      if (owner === 'tracing' || (owner === 'switch' && !isShared)) continue;
      // Below the running frames, V8 lists the async functions that await them. Alone, they may lack the innermost.
      const isWaiting = own.length + installed.length === 0 && site.isAsync();
      const place = owner === 'application' || owner === 'installed' ? this.places.placeOf(site) : undefined;
      if (isWaiting || (!place && owner !== 'library') || (place && beneath?.includes(place.frame))) {
        [isHandler, isCut] = [owner === 'framework' && !isWaiting, false];
        break;
      }
      if (own.length === 0 && owner !== 'application') isDirect = false;
      if (!place || (owner === 'application' && own.length === 0 && site.isAsync())) continue;
      const frames = owner === 'application' ? own : installed;
      const frame = isOfPromise && isDirect && own.length === 0 ? place.frameOfPromise() : place.frame;
      if (frame.line !== frames.at(-1)?.line || frame.file !== frames.at(-1)?.file) frames.push(frame);
    }
    const isApplication = own.length > 0;
    const list = isApplication ? own : installed.slice(0, MAX_FRAMES);
    return {
      frames: list.length > 0 ? { list, isApplication } : undefined,
      isDirect: isDirect && isApplication,
      isHandler,
      isCut: isCut && own.length < MAX_FRAMES,
    };
  }
}
