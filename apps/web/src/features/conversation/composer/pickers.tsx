import {
  type Autonomy,
  autonomies,
  autonomyLabels,
  type Mode,
  mayWrite,
  profiles,
  type SelectableMode,
  selectableModes,
  transportLabels,
} from '@detent/modes';
import { useMutation } from '@tanstack/react-query';
import { Bot, ChevronDown, Eye, Hand, type LucideIcon, Zap } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTRPC } from '~/shared/client/trpc.ts';
import { useWhyNot } from '~/shared/client/workspace.ts';
import { Button, type ButtonProps } from '~/shared/ui/button.tsx';
import { cn } from '~/shared/ui/cn.ts';
import { Menu, MenuChoice, MenuSeparator } from '~/shared/ui/menu.tsx';
import { ModeBadge, modeIcons } from '~/shared/ui/mode.tsx';
import { Badge } from '~/shared/ui/status.tsx';
import { Tooltip } from '~/shared/ui/tooltip.tsx';
import type { Agent } from '~/shared/workspace/lists.ts';

interface PickerProps {
  readonly whyNot: string | undefined;
  /** Takes the focus back to the text. */
  readonly onClose: () => void;
}

export function ModePicker({
  mode,
  onPick,
  ...picker
}: PickerProps & { mode: Mode; onPick: (mode: SelectableMode) => void }): ReactNode {
  const { label } = profiles[mode];
  if (!selectableModes.some((each) => each === mode)) {
    return (
      <Tooltip content={`This space keeps its ${label} mode.`}>
        <span className="mr-1 flex h-7 items-center gap-1.5 pl-1.5">
          <ModeBadge mode={mode} />
          <Badge tone="mode">read-only</Badge>
        </span>
      </Tooltip>
    );
  }
  return (
    <>
      <Picker
        name="Mode"
        value={label}
        icon={modeIcons[mode]}
        className="text-mode not-aria-disabled:hover:text-mode"
        {...picker}
      >
        {selectableModes.map((each) => (
          <MenuChoice
            key={each}
            mode={each}
            icon={modeIcons[each]}
            checked={each === mode}
            description={profiles[each].summary}
            onSelect={() => onPick(each)}
          >
            {profiles[each].label} {!mayWrite(profiles[each]) && <Badge className="ml-1">read-only</Badge>}
          </MenuChoice>
        ))}
        <MenuSeparator />
        <p className="px-2 py-1 text-muted text-xs">Shift+Tab switches while you type.</p>
      </Picker>
      {!mayWrite(profiles[mode]) && (
        <Badge tone="mode" className="mr-1">
          read-only
        </Badge>
      )}
    </>
  );
}

export function AgentPicker({
  agents,
  agent,
  onPick,
  ...picker
}: PickerProps & { agents: readonly Agent[]; agent: Agent; onPick: (agentId: string) => void }): ReactNode {
  return (
    <>
      <Picker name="Who answers" value={agent.name} icon={Bot} shrinks {...picker}>
        {agents.map(({ id, name, isDefault, transport }) => (
          <MenuChoice key={id} checked={id === agent.id} onSelect={() => onPick(id)}>
            {name} {isDefault && <Badge className="ml-1">default</Badge>}
            <TransportBadge transport={transport} className="ml-1" />
          </MenuChoice>
        ))}
      </Picker>
      <TransportBadge transport={agent.transport} className="mr-1" />
    </>
  );
}

/** The harness goes without saying. */
function TransportBadge({ transport, className }: Pick<Agent, 'transport'> & { className: string }): ReactNode {
  return transport !== 'harness' && <Badge className={className}>{transportLabels[transport]}</Badge>;
}

const dial: Record<Autonomy, { label: string; summary: string; icon: LucideIcon }> = {
  proposeOnly: { ...autonomyLabels.proposeOnly, icon: Eye },
  actWithApproval: { ...autonomyLabels.actWithApproval, icon: Hand },
  actFreely: { ...autonomyLabels.actFreely, icon: Zap },
};

export function AutonomyPicker({
  spaceId,
  autonomy,
  whyNot,
  onClose,
}: PickerProps & { spaceId: string; autonomy: Autonomy }): ReactNode {
  const set = useMutation(useTRPC().space.setAutonomy.mutationOptions());
  const tooLow = useWhyNot('setAutonomy');
  const { label, icon } = dial[autonomy];
  return (
    <Picker
      name="Autonomy"
      value={label}
      icon={icon}
      shrinks
      className={cn(autonomy === 'actFreely' && 'text-warn')}
      whyNot={tooLow ?? whyNot}
      onClose={onClose}
    >
      {autonomies.map((each) => (
        <MenuChoice
          key={each}
          icon={dial[each].icon}
          checked={each === autonomy}
          description={dial[each].summary}
          onSelect={() => set.mutate({ spaceId, autonomy: each })}
        >
          {dial[each].label}
        </MenuChoice>
      ))}
    </Picker>
  );
}

interface PickerButtonProps extends Pick<ButtonProps, 'icon' | 'className' | 'children'> {
  readonly name: string;
  readonly value: string;
  /** To its icon, where the composer is narrow. */
  readonly shrinks?: boolean;
}

function Picker({
  name,
  value,
  icon,
  shrinks,
  className,
  whyNot,
  onClose,
  children,
}: PickerProps & PickerButtonProps): ReactNode {
  const trigger = (
    <Button
      variant="ghost"
      size="sm"
      icon={icon}
      aria-label={`${name}: ${value}`}
      whyNot={whyNot}
      className={cn('px-1.5 @md:px-2', className)}
    >
      <span className={cn('max-w-32 truncate', shrinks && '@max-xl:hidden')}>{value}</span>
      <ChevronDown
        aria-hidden
        className={cn('-ml-0.5 size-3 opacity-70', shrinks ? '@max-xl:hidden' : '@max-md:hidden')}
      />
    </Button>
  );
  return (
    <Menu
      side="top"
      trigger={trigger}
      onCloseAutoFocus={(event) => {
        event.preventDefault();
        // Unless it closed because something else was clicked.
        if (document.activeElement === document.body) onClose();
      }}
    >
      {children}
    </Menu>
  );
}
