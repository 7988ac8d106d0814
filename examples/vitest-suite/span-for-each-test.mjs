// Optional: it makes each test a root of the profile.
import { region } from 'otel-timemory/regions';
import { aroundEach } from 'vitest';

aroundEach((runTest, { task }) => region(task.name, runTest));
