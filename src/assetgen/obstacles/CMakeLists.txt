# Of the game it needs only the constants in toy_plans.hpp and tuning.hpp.
zygote_generator(obstacles export)
