// A thin C++17 layer over generate.h. No struct's `size` need be set, and every call throws
// Refusal.
#ifndef CROSSDOT_GENERATE_HPP
#define CROSSDOT_GENERATE_HPP

#include <crossdot/generate.h>

#include <crossdot/play.hpp>

namespace crossdot {
inline namespace v1 {

inline crossdot_cost estimate(crossdot_rules rules, crossdot_generate_options options = {}) {
  rules.size = sizeof rules;
  options.size = sizeof options;
  return detail::answer_of(crossdot_cost{sizeof(crossdot_cost), 0, 0, 0, 0},
                           [&](crossdot_cost* cost, crossdot_refusal* why) {
                             return crossdot_estimate(&rules, &options, cost, why);
                           });
}

inline void generate(const std::string& path, crossdot_rules rules,
                     crossdot_generate_options options = {}) {
  rules.size = sizeof rules;
  options.size = sizeof options;
  detail::answer_of(0, [&](int*, crossdot_refusal* why) {
    return crossdot_generate(detail::whole(path), &rules, &options, why);
  });
}

inline Table solve(crossdot_rules rules, crossdot_generate_options options = {}) {
  rules.size = sizeof rules;
  options.size = sizeof options;
  return detail::table_of([&](crossdot_table** table, crossdot_refusal* why) {
    return crossdot_solve(&rules, &options, table, why);
  });
}

}  // namespace v1
}  // namespace crossdot

#endif
