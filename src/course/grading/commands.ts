import type { Command } from 'commander';

export function addGradingCommands(_program: Command, _kit: string): void {}
