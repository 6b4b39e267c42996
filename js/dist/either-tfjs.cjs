module.exports = require('./node-tfjs.cjs');
