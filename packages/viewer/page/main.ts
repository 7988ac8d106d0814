import type { ComparisonPage, ProfilePage } from '../src/page-data.ts';
import { comparisonSubject } from './comparison/subject.ts';
import { setUsualFolder } from './editor.ts';
import { Explorer } from './explorer.ts';
import { Follower } from './live/follower.ts';
import { profileSubject } from './profile/subject.ts';

const data: ProfilePage | ComparisonPage = JSON.parse(document.getElementById('data')?.textContent ?? '');
if ('profile' in data) {
  if (data.live) setUsualFolder(data.live.project);
  const explorer = new Explorer(profileSubject(data));
  if (data.freshness && data.live) new Follower(explorer, data.freshness, data.live);
} else {
  new Explorer(comparisonSubject(data));
}
