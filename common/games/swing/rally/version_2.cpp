#include "common/games/swing/rally/rules.hpp"

// A tile is 40 pixels square, and `kLegend` names the tiles. `1` and `2` are bats of which the seed
// keeps one. Lanterns hang in the top four rows, about sixteen tiles apart, also from one section
// to the next. A longer stretch needs an updraught.

namespace arcade {
namespace {

using rally::Role;

constexpr auto kSecondSections = std::to_array<rally::Section>({
    {"First swing", 1, Role::Opening, R"(
|        T               T               T       |
|                                                |
|                                                |
|                                                |
|                                 O              |
|                                                |
|                                                |
|                                                |
|                       ooo                      |
|                                        #       |
|                                        #       |
|                                        #       |
|                                        #       |
)"},
    {"Crystal garden", 1, Role::Test, R"(
|        T               T               T       |
|                                                |
|                                                |
|                                                |
|                 O                              |
|                                                |
|                                                |
|                                                |
|                                       ooo      |
|                        #               #       |
|        #               #               #       |
|        #               #               #       |
|        #               #               #       |
)"},
    {"Stepping down", 1, Role::Test, R"(
|        T                              T        |
|                       T                        |
|                                                |
|                                                |
|                                O               |
|                                                |
|                               #                |
|               #               #                |
|       ooo     #               #                |
|               #               #       #        |
|               #               #       #        |
|               #               #       #        |
|               #               #       #        |
)"},
    {"Quick hands", 1, Role::Test, R"(
|       T             T                T         |
|                                                |
|                                                |
|                                                |
|                              O                 |
|                                                |
|                              #                 |
|                              #                 |
|                    ooo       #                 |
|       #             #        #                 |
|       #             #        #                 |
|       #             #        #                 |
|       #             #        #                 |
)"},
    {"The long reach", 1, Role::Test, R"(
|        T                T               T      |
|                                                |
|                                                |
|                                                |
|                 O                              |
|                                                |
|                ##               #              |
|                ##               #              |
|                ##               #      ooo     |
|                ##       #       #              |
|                ##       #       #              |
|                ##       #       #              |
|                ##       #       #              |
)"},
    {"Low lanterns", 1, Role::Test, R"(
|        T              T               T        |
|                                                |
|                                                |
|                               O                |
|                                                |
|                               #                |
|                               #                |
|                      ooo      #                |
|                               #       #        |
|        #                      #       #        |
|        #                      #       #        |
|        #                      #       #        |
)"},
    {"Teeth", 1, Role::Test, R"(
|        T               T               T       |
|                                                |
|                                                |
|                                                |
|                                 O              |
|                                                |
|                                                |
|                                                |
|       ooo                                      |
|                       # #             # #      |
|       # #             # #             # #      |
|       # #             # #             # #      |
|       # #             # #             # #      |
)"},
    {"Open sky", 2, Role::Opening, R"(
|        T                               T       |
|                                                |
|                                                |
|                        O                       |
|                    ^^^^^^^^^^^                 |
|                    ^^^^^^^^^^^                 |
|                    ^^^^^^^^^^^                 |
|                    ^^^^^^^^^^^                 |
|       ooo          ^^^^^^^^^^^                 |
|                    ^^^^^^^^^^^                 |
|                    ^^^^^^^^^^^         #       |
|                                        #       |
|                      SS                #       |
)"},
    {"The chasm", 2, Role::Test, R"(
|        T                               T       |
|                                                |
|                                                |
|                                                |
|                     ^^^^O^^^^^                 |
|                     ^^^^^^^^^^                 |
|                     ^^^^^^^^^^                 |
|                     ^^^^#^^^^^                 |
|                     ^^#^#^^^^^        ooo      |
|        #            ^^#^#^^^^^                 |
|        #            ^^#^#^^^^^         #       |
|        #              # #              #       |
|        #              # #              #       |
)"},
    {"Mushroom patch", 2, Role::Test, R"(
|        T               T               T       |
|                                                |
|                                                |
|                                                |
|                 O                              |
|                                                |
|                                                |
|                                                |
|                       ooo                      |
|        #               #               #       |
|        #               #               #       |
|        #               #               #       |
|        #       SSS     #       SSS     #       |
)"},
    {"Blown away", 2, Role::Test, R"(
|       T                              T         |
|                                                |
|                                                |
|                      O                         |
|                  ^^^^ ^^^^^^^                  |
|                  ^^^^ ^^^^^^^                  |
|                  ^^^^ ^^^^^^^                  |
|                  ^^^^ ^^^^^^^                  |
|      ooo         ^^^^ ^^^^^^^                  |
|       #          ^^^^ ^^^^^^^        #         |
|       #          ^^^^ ^^^^^^^        #         |
|       #                              #         |
|       #             SS               #         |
)"},
    {"Organ pipes", 2, Role::Test, R"(
|        T                              T        |
|                       T                        |
|                                                |
|                                                |
|                               O                |
|                                                |
|                #             #                 |
|                #             # #               |
|              # #             # #     ooo       |
|        #     # #      #      # #      #        |
|        #     # #      #      # #      #        |
|        #     # #      #      # #      #        |
|        #     # #      #      # #      #        |
)"},
    {"Trampoline", 2, Role::Test, R"(
|                                       T        |
|        T                                       |
|                                                |
|                           O                    |
|                    ^^^^^^^^^^^                 |
|                    ^^^^^^^^^^^                 |
|                    ^^^^^^^^^^^                 |
|                    ^^^^^^^^^^^                 |
|                    ^^#^^^^^^^^       ooo       |
|        #           ^^#^^^^^^^^                 |
|        #           ^^#^^^^^^^^        #        |
|        #             #                #        |
|        #             #      SSS       #        |
)"},
    {"Ridge walk", 2, Role::Test, R"(
|        T                T                      |
|                                        T       |
|                                                |
|                                                |
|                                 O              |
|                                                |
|                 #                              |
|                 #                              |
|                 #      ooo                     |
|        ##       #      ##              #       |
|        ##       #      ##              #       |
|        ##       #      ##              #       |
|        ##       #      ##      SS      #       |
)"},
    {"Bats", 3, Role::Opening, R"(
|        T               T               T       |
|                                                |
|                                                |
|                                                |
|                 O                              |
|                                                |
|                B               B               |
|                                                |
|                                       ooo      |
|                        #                       |
|                        #                       |
|                        #                       |
|                        #                       |
)"},
    {"The roost", 3, Role::Test, R"(
|        T               T               T       |
|                                                |
|                                                |
|                                                |
|                                 O              |
|                                                |
|                                                |
|                                                |
|              B   B    ooo    2   1             |
|        #               #               #       |
|        #               #               #       |
|        #               #               #       |
|        #               #               #       |
)"},
    {"Night crossing", 3, Role::Test, R"(
|        T                               T       |
|                                                |
|                                                |
|                                                |
|                     ^^^^^^^^^^                 |
|                     ^^^O^^^^^B                 |
|                  B  ^^^^^^^^^^                 |
|                     ^^^^^^^^^^                 |
|       ooo           ^^^#^^^^^^                 |
|        #            ^^^#^^^^^^                 |
|        #            ^^^#^^^^^^         #       |
|        #               #               #       |
|        #               #               #       |
)"},
    {"Jaws", 3, Role::Test, R"(
|        T                              T        |
|                       T                        |
|                                                |
|                                                |
|                O                               |
|                                                |
|                               B                |
|               B                                |
|                                      ooo       |
|       ###            ###             ###       |
|       ###            ###             ###       |
|       ###            ###             ###       |
|       ###            ###             ###       |
)"},
    {"Cave mouth", 3, Role::Test, R"(
|                        T                       |
|        T                               T       |
|                                                |
|                                                |
|                                O               |
|                                                |
|                                 #              |
|               # #             # #              |
|       ooo     # #             # #  B           |
|        #      # #  B   #      # #      #       |
|        #      # #      #      # #      #       |
|        #      # #      #      # #      #       |
|        #      # #      #      # #      #       |
)"},
    {"Moth light", 3, Role::Test, R"(
|       T              T                T        |
|                                                |
|                                                |
|                                                |
|               O                                |
|                                                |
|                                                |
|                                1               |
|            B   B    ooo    2                   |
|       #              #                #        |
|       #              #                #        |
|       #              #                #        |
|       #              #       SS       #        |
)"},
    {"Over the edge", 3, Role::Finale, R"(
|        T                              T        |
|                                                |
|                                                |
|                        O                       |
|                    ^^^^^^^^^^^                 |
|                    ^^^^^^^^^B^                 |
|                    ^^^^^#^^^^^                 |
|               B    ^#^#^#^^^^^                 |
|       ooo          ^#^#^#^^^^^  B              |
|       ###          ^#^#^#^^^^^                 |
|       ###          ^#^#^#^^^^^       ###       |
|       ###           # # #            ###       |
|       ###           # # #            ###       |
)"},
    {"The crystal crown", 3, Role::Finale, R"(
|        T               T               T       |
|                                                |
|                                                |
|                                                |
|                 O                              |
|                                                |
|                                                |
|               # #             # #              |
|             B # #     ooo   2 # #              |
|       ###     # #  B  ###     # #  1  ###      |
|       ###     # #     ###     # #     ###      |
|       ###     # #     ###     # #     ###      |
|       ###     # #     ###     # #     ###      |
)"},
});

constexpr auto kSecondAttacks = std::to_array<battle::AttackKind>({
    {"bats", battle::Hindrance::Hazards},
    {"blackout", battle::Hindrance::Veil},
    {"whirlwind", battle::Hindrance::Rush},
});

}  // namespace

// NOLINTNEXTLINE(bugprone-throwing-static-initialization): the compiler makes it.
constinit const GameInfo SwingRally::kVersion2{
    .id = "swing",
    .rules = 2,
    .viewWidthPx = rally::kSideViewPx,
    .viewHeightPx = rally::kSideViewPx,
    .steers = true,
    .modeSet = {Mode::Rally, Mode::Battle},
    .tuning = {.grid = &kGrid,
               .sections = kSecondSections,
               .testsPerAct = 2,
               .speed = 4100,
               .coinCharge = 8,
               .prizeCharge = 16,
               .dashTicks = 24,
               .boostPercent = 40,
               .superBoostPercent = 80},
    .attacks = kSecondAttacks,
    .battle = {.pointsPerAttack = 17, .ticksPerPercent = 220}};

}  // namespace arcade
