import type { ReactNode } from 'react';
import { cn } from '~/shared/ui/cn.ts';

export interface Column<Row> {
  readonly label: string;
  /** For its heading and its cells. */
  readonly className?: string;
  readonly cell: (row: Row) => ReactNode;
}

interface FigureTableProps<Row> {
  readonly label: string;
  /** What a row stands for. */
  readonly noun: string;
  readonly rows: readonly Row[];
  readonly columns: readonly Column<Row>[];
  readonly footer?: ReactNode;
}

/** Named things, with their figures in columns. */
export function FigureTable<Row extends { key: string | null; name: string }>({
  label,
  noun,
  rows,
  columns,
  footer,
}: FigureTableProps<Row>): ReactNode {
  const cell = 'px-3 py-2 sm:px-4';
  return (
    <div className="rounded-lg border">
      <table aria-label={label} className="w-full table-fixed text-right text-sm tabular-nums">
        <thead className="text-muted text-xs">
          <tr>
            <th scope="col" className={cn(cell, 'text-left font-medium')}>
              {noun}
            </th>
            {columns.map((column) => (
              <th key={column.label} scope="col" className={cn(cell, 'font-medium', column.className)}>
                {column.label}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row) => (
            <tr key={row.key} className="border-t">
              <th scope="row" title={row.name} className={cn(cell, 'truncate text-left font-medium')}>
                {row.name}
              </th>
              {columns.map((column) => (
                <td key={column.label} className={cn(cell, column.className)}>
                  {column.cell(row)}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      {footer && <div className="border-t p-1">{footer}</div>}
    </div>
  );
}
