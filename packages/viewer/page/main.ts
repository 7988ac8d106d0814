import type { ComparisonPage, ProfilePage } from '../src/page-data.ts';
import { comparisonSubject } from './comparison/subject.ts';
import { Explorer } from './explorer.ts';
import { Follower } from './live/follower.ts';
import { profileSubject } from './profile/subject.ts';

const data: ProfilePage | ComparisonPage = JSON.parse(document.getElementById('data')?.textContent ?? '');
if ('profile' in data) {
  const explorer = new Explorer(profileSubject(data));
  if (data.freshness) new Follower(explorer, data.freshness, data.periods ?? []);
} else {
  new Explorer(comparisonSubject(data));
}
