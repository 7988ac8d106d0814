import type { ComparisonPage } from '../src/page-data.ts';
import { comparisonSubject } from './comparison/subject.ts';
import { Explorer } from './explorer.ts';
import { type ProfileData, profileSubject } from './profile/subject.ts';

const data: ProfileData | ComparisonPage = JSON.parse(document.getElementById('data')?.textContent ?? '');
if ('profile' in data) new Explorer(profileSubject(data));
else new Explorer(comparisonSubject(data));
