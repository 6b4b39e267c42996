module.exports = require('./node-tensorboard.cjs');
