module.exports = { SIZE: 15, FREE: "." };
