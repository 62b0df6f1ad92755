// A course's own script goes here, in templates/modules/custom.js. It runs last,
// on every lesson's page.
