// The options that the softmax family and the token ops share.

import { int32, number } from '../bridge/arguments.js';

/** @import { Option } from '../bridge/op.js' */

/** @type {Option} */
export const axis = [int32, -1];
/** @type {Option} */
export const temperature = [number, 1];
