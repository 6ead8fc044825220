import { carried } from '../page/carried.ts';
import { Dialog } from '../parts/dialog.tsx';
import { Fold } from '../parts/fold.tsx';
import { Icon } from '../parts/icon.tsx';

export function AboutDialog() {
  return (
    <Dialog title="About Longrest">
      <p>
        Longrest plays your party through its days thousands of times, under each set of resting rules, and shows what
        the rules do to it. It all happens in this page, which sends nothing anywhere.
      </p>
      <ul>
        <li>
          Press <Icon name="slider" /> beside a figure to make a slider of it.
        </li>
        <li>Click a point on a chart to read the story of one trial.</li>
        <li>A ± covers the luck of the dice. It does not cover whether your players play this way.</li>
        <li>Each change is saved in this browser, and Ctrl-Z takes it back.</li>
      </ul>
      <p>
        It includes material from the System Reference Documents 5.1 and 5.2 by Wizards of the Coast LLC, under the
        Creative Commons Attribution 4.0 International License.
      </p>
      <Fold title="Credits and licenses">
        <pre>{carried('credits')}</pre>
      </Fold>
    </Dialog>
  );
}
