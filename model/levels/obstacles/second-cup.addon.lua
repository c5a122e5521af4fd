addon{
  title = "The Second Cup",
  game = "obstacles",
  levels = {
    "bed-bounce.course",
    "tipping-point.course",
    "the-b-side.course",
    "blown-away.course",
    "night-skate.course",
    "marble-run.course",
    "all-fall-down.course",
  },
}
