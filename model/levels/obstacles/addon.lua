addon{
  title = "Obstacles",
  game = "obstacles",
  levels = {
    "first-steps.course",
    "up-and-away.course",
    "bath-time.course",
    "drifters.course",
    "midnight-snack.course",
    "pencil-case.course",
    "lights-out.course",
  },
}
