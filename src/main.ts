import $ from 'jquery/slim';
import { Game } from './index';

$('body').text(new Game().current.constructor.name);
