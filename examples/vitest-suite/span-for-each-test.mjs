// Optional: it makes each test a root of the profile. It needs vitest 4.1.
import { region } from 'otel-timemory/regions';
import { aroundEach } from 'vitest';

aroundEach((runTest, { task }) => region(task.name, runTest));
