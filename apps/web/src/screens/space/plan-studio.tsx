import type { ReactNode } from 'react';
import { MergedBranch } from '~/features/changes/merged-branch.tsx';
import type { StoredProposal } from '~/features/proposals/proposal.ts';
import type { RunSlots } from '~/features/proposals/studio/run-slots.ts';
import { Studio } from '~/features/proposals/studio/studio.tsx';
import { RunBar } from '~/features/runs/run-bar.tsx';
import { StepPanel } from '~/features/runs/step-panel.tsx';
import type { Space } from '~/shared/space/space.ts';

const runSlots: RunSlots = {
  RunBar: (props) => <RunBar {...props} branch={<MergedBranch run={props.run} />} />,
  StepPanel,
};

/** Studio with the views of its run. They are put together here so that they load together, on demand. */
export function PlanStudio(props: { space: Space; proposal: StoredProposal }): ReactNode {
  return <Studio {...props} {...runSlots} />;
}
