// Shortens the pauses that let a person watch the computer play.
{
  const { setTimeout: wait } = window;
  window.setTimeout = (then, ms) => wait(then, ms / 100);
}
