import type { Command } from 'commander';

export function addWorkspaceCommands(_program: Command, _kit: string): void {}
