module.exports = require('./node.cjs');
