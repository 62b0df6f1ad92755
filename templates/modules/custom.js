// A course's own script goes here, in templates/modules/custom.js. It runs last,
// on every page that has a player or an exercise.
