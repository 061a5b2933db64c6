import type { Command } from 'commander';

export function addTutorialCommands(_program: Command, _kit: string): void {}
