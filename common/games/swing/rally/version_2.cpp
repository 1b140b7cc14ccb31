#include "common/games/swing/rally/rules.hpp"

// A tile is 40 pixels square, and `kLegend` names the tiles. `1` and `2` are bats of which the seed
// keeps one. The digits beside a lantern are the bots' ropes: the safe one, and the fast one.
// So that any two sections join, each has a high lantern about eight tiles from either end, and no
// hazard before it. The first section is the run-up when the others are measured, and its last post
// makes that end in a flight from which a lantern can be reached.

namespace arcade {
namespace {

using rally::Role;

constexpr auto kSecondSections = std::to_array<rally::Section>({
    {"Rising posts", 1, Role::Test, R"(
|       6T8             6T8              6T7     |
|                                                |
|                                                |
|                                                |
|                 O               O              |
|                                                |
|                                                |
|                                               #|
|                         O                     #|
|                               #               #|
|               #               #               #|
|               #               #               #|
|               #               #               #|
)"},
    {"Lamplighter", 1, Role::Opening, R"(
|       6T8            6T8              6T8      |
|                                                |
|                                                |
|                                                |
|                O               O               |
|                                                |
|                                                |
|                          o                     |
|                      oooo                      |
|                                                |
|                                        #       |
|                                        #       |
|                                        #       |
)"},
    {"Wish on a star", 1, Role::Opening, R"(
|       6T8            7*8             6T8       |
|                                                |
|                                                |
|                                                |
|                                                |
|                                                |
|                          oo                    |
|                     ooooo                      |
|                                                |
|                      O O                       |
|                                                |
|                                       ##       |
|                                       ##       |
)"},
    {"Breeze", 1, Role::Opening, R"(
|       6T8            7X8             6T8       |
|                                                |
|                                                |
|                                                |
|                                                |
|                                                |
|                    o     o                     |
|                     ooooo                      |
|                                                |
|                      O O                       |
|                                       #        |
|                                       #        |
|                             SSSS      #        |
)"},
    {"Upstairs, downstairs", 1, Role::Test, R"(
|       6T8            7T              6T8       |
|                                                |
|                                                |
|                              ooo               |
|                          T5 o                  |
|                            o                   |
|                          oo                    |
|                        oo                      |
|                             O                  |
|                         O O                    |
|        #                              #        |
|        #                 #            #        |
|        #                 #            #        |
)"},
    {"Toadstool shortcut", 1, Role::Test, R"(
|       6T8            7*               6T8      |
|                                                |
|                                                |
|                                                |
|                                                |
|                                                |
|                          oo                    |
|                     ooooo                      |
|                                                |
|                        O  O       ##   #       |
|        #                          ##   #       |
|        #                 O        ##   #       |
|        #              SSSSS       ##   #       |
)"},
    {"The garden fence", 1, Role::Test, R"(
|       6T8             6T8             6T8      |
|                                                |
|                                                |
|                                                |
|                 O                              |
|                                                |
|                                                |
|                                                |
|                      ooooo                     |
|                      # # #           # # #     |
|      # # #           # # #           # # #     |
|      # # #           # # #           # # #     |
|      # # #           # # #           # # #     |
)"},
    {"Fairground", 1, Role::Test, R"(
|      6T6        5X6        5X6         6T8     |
|                                                |
|                                                |
|                                                |
|                                                |
|                                                |
|                 ooo                            |
|                  #          #                  |
|                  #          #                  |
|                  #          #           #      |
|       #          #          #           #      |
|       #          #          #           #      |
|       #          #          #           #      |
)"},
    {"Star or pinwheel", 1, Role::Test, R"(
|       6T8            7*              6T8       |
|                                                |
|                                                |
|                                                |
|                          X5                    |
|                                                |
|                          oo                    |
|               #     ooooo                      |
|               #                                |
|               #         O  O          #        |
|        #      #                       #        |
|        #      #          #            #        |
|        #      #          #            #        |
)"},
    {"Over the steeple", 1, Role::Test, R"(
|       6T7            5T6             6T8       |
|                                                |
|                                                |
|                              oo                |
|                O               o               |
|                                 o              |
|                                                |
|                                   O            |
|                      ###                       |
|                      ###              #        |
|        #             ###              #        |
|        #             ###              #        |
|        #             ###              #        |
)"},
    {"Staircase", 1, Role::Test, R"(
|       6T8                                      |
|                      5T7             5T7       |
|                                                |
|                                                |
|                oo                              |
|              oo               O                |
|                                                |
|              #                                 |
|              #                                 |
|              #   #                             |
|        #     #   #    #               #        |
|        #     #   #    #    #          #        |
|        #     #   #    #    #          #        |
)"},
    {"Thin ice", 1, Role::Test, R"(
|       6T7            6T8             6T8       |
|                                                |
|                                                |
|                                                |
|               ooo              O               |
|                                                |
|                                                |
|      ooooo                                     |
|                       I                        |
|                       I               #        |
|        #              I               #        |
|        #              I               #        |
|        #              I               #        |
)"},
    {"Passing shower", 1, Role::Test, R"(
|       6T8             6T8            7T8       |
|                                                |
|                                                |
|                RR                              |
|                RRR                             |
|                  R                             |
|                                    o     o     |
|                    O                ooooo      |
|                                                |
|                        #             O O       |
|        #               #                       |
|        #               #                       |
|        #               #                       |
)"},
    {"The cellar", 1, Role::Test, R"(
|       7T              6*              6T8      |
|                                                |
|                                                |
|                             o                  |
|         T5                 o   T5              |
|                     T5    o                    |
|           o          ooooo                     |
|      ooooo                                     |
|                                                |
|          O                     O               |
|                     O                   #      |
|         #                      #        #      |
|         #           #          #        #      |
)"},
    {"Hop the hedge", 1, Role::Test, R"(
|       6T8            7T               6T8      |
|                                                |
|                                                |
|                              ooo               |
|                             o                  |
|                            o                   |
|                          oo                    |
|                      oooo        #             |
|                                  ##            |
|                        O  O      ##    #       |
|        #                         ##    #       |
|        #                 O       ##    #       |
|        #             SSSSS       ##    #       |
)"},
    {"Coins or rings", 1, Role::Test, R"(
|       6T8            7T8             6T8       |
|                                                |
|                                                |
|                                                |
|                                                |
|                                                |
|                          oo                    |
|                     ooooo                      |
|               #               #                |
|               #      O O      #       #        |
|        #      #               #       #        |
|        #      #               #       #        |
|        #      #               #       #        |
)"},
    {"Under the arch", 1, Role::Test, R"(
|       6T8      #      7T8      #      6T8      |
|                                                |
|                                                |
|                                                |
|                O                               |
|                                                |
|                                                |
|                #               #               |
|                #               #     ooooo     |
|                #               #       #       |
|        #       #       #       #       #       |
|        #       #       #       #       #       |
|        #       #       #       #       #       |
)"},
    {"Open sky", 2, Role::Opening, R"(
|       6T8                             6T8      |
|                                                |
|                   o           O                |
|                    ooo^^^^^^^^^                |
|                 O   ^^^^^^^^^^^                |
|                     ^^O^^^^^^^^                |
|                     ^^^^^^^^^^^                |
|                     ^^^^^^^^^^^                |
|       ooo           ^^^^^^^^^^^                |
|                     ^^^^^^^^^^^                |
|                                        #       |
|                                        #       |
|                      SSS               #       |
)"},
    {"First frost", 2, Role::Opening, R"(
|       6T8             6T8            7T8       |
|                                                |
|                                                |
|                                                |
|                 O                              |
|                                                |
|                                    o     o     |
|                                     ooooo      |
|       ooo                                      |
|                I               I     O O       |
|                I               I               |
|                I               I               |
|                I               I               |
)"},
    {"Clearing up", 2, Role::Opening, R"(
|       6T8            7T8             6T8       |
|                                                |
|                                                |
|                                                |
|                                                |
|                                                |
|                    o     o                     |
|                     ooooo                      |
|              RRRR           RRRR               |
|              RRRR    O O    RRRR               |
|                                       #        |
|                                       #        |
|                                       #        |
)"},
    {"Ice gates", 2, Role::Test, R"(
|        6T7            6T8            6T8       |
|                                                |
|                                                |
|                                                |
|                ooo             O               |
|                                                |
|                                                |
|       ooooo                                    |
|                        I              I        |
|                        I              I        |
|         #              I              I        |
|         #              I              I        |
|         #              I              I        |
)"},
    {"Through the rain", 2, Role::Test, R"(
|       6T8            7T              6T8       |
|                                                |
|                                                |
|                              ooo               |
|                          X5 o                  |
|                            o                   |
|                          oo    R               |
|                        oo     RR               |
|                               R                |
|                         O  O          #        |
|        #                              #        |
|        #                 #            #        |
|        #                 #            #        |
)"},
    {"The chasm", 2, Role::Test, R"(
|       6T8                             6T8      |
|                                                |
|                             O                  |
|                     ^^^^^^^^^^^                |
|                     ^^^^^^^^^^^                |
|                     ^^^O^^^^^^^                |
|                     ^^^^^^^#^^^                |
|                     ^^^^#^^#^^^          o     |
|       ooo           ^#^^#^^#^^^       ooo      |
|                     ^#^^#^^#^^^        #       |
|        #             #  #  #           #       |
|        #             #  #  #           #       |
|        #             #  #  #           #       |
)"},
    {"Frozen well", 2, Role::Test, R"(
|       6T7            6*8             6T8       |
|                                                |
|                                                |
|                                                |
|              oooo                              |
|                                                |
|               ##              #                |
|               ##          O  ##                |
|               ##      I      ##                |
|               ##      I      ##       #        |
|        #      ##      I      ##       #        |
|        #      ##      I      ##       #        |
|        #      ##      I      ##       #        |
)"},
    {"Leapfrog", 2, Role::Test, R"(
|       7T              6T8             6T8      |
|                                                |
|                                                |
|               ooo                              |
|              o                                 |
|             o                                  |
|           oo                    #              |
|       oooo                      #              |
|                                 #              |
|        O               #        #      #       |
|           O            #        #      #       |
|          O             #        #      #       |
|     SSSSSSSS           #        #      #       |
)"},
    {"Icicles", 2, Role::Test, R"(
|       7T8    I I I    7T8    I I I    6T8      |
|                I               I               |
|                                                |
|                                                |
|                 O              oo              |
|                               o  o             |
|                #               #               |
|                #               #               |
|                #               #               |
|                #       #       #       #       |
|        #       #       #       #       #       |
|        #       #       #       #       #       |
|        #       #       #       #       #       |
)"},
    {"Over or under", 2, Role::Test, R"(
|       6T8            7T              6T8       |
|                                                |
|                                                |
|                              ooo               |
|                          T5 o                  |
|                            o                   |
|                          oo                    |
|                        oo                      |
|                             O                  |
|                         O O    I      #        |
|        #                       I      #        |
|        #                 #     I      #        |
|        #                 #     I      #        |
)"},
    {"Cloudburst", 2, Role::Test, R"(
|       6T8            7T8             6T8       |
|                                                |
|                                                |
|                                                |
|                                                |
|                               O                |
|                    o     o                     |
|                     ooooo                      |
|                          RRR                   |
|                      O O RRR          #        |
|      RRRRR                            #        |
|      RRRRR                            #        |
|                                       #        |
)"},
    {"Mill race", 2, Role::Test, R"(
|       7T              6*              6T8      |
|                                                |
|                                                |
|                             o                  |
|         X5                 o   X5              |
|                     T5    o                    |
|           o          ooooo                     |
|      ooooo                                     |
|               #                                |
|               #                O               |
|               #     O     #             #      |
|         #     #           #    #        #      |
|         #     #           #    #        #      |
)"},
    {"The lift", 2, Role::Test, R"(
|       6T8                              6*8     |
|                                                |
|                                                |
|                                                |
|                  O       5T6    ^^^            |
|                                 ^^^            |
|                #                ^^^            |
|                #                ^^^            |
|                #                ^^^            |
|                #                ^^^     #      |
|        #       #         ooo            #      |
|        #       #                        #      |
|        #       #          #             #      |
)"},
    {"Organ pipes", 2, Role::Test, R"(
|      6T6        5T6        6T7         6T8     |
|                                                |
|                                                |
|             O                                  |
|                                                |
|                                  oo            |
|                      #             o           |
|             # #  #   # #         #  o          |
|             # #  #   # # #  #    # #           |
|             # #  #   # # #  #    # #    #      |
|       #     # #  #   # # #  #    # #    #      |
|       #     # #  #   # # #  #    # #    #      |
|       #     # #  #   # # #  #    # #    #      |
)"},
    {"Skylight", 2, Role::Test, R"(
|       6T8             6T8            7T8       |
|                                                |
|                                                |
|                                                |
|                oo                              |
|               o  o                             |
|                                    o     o     |
|                 I                   ooooo      |
|                 I O                            |
|                 I      #             O O       |
|        #        I      #                       |
|        #        I      #                       |
|        #        I      #                       |
)"},
    {"Star in the wind", 2, Role::Test, R"(
|       6T8            7*               6T8      |
|                                                |
|                                                |
|                                                |
|                                                |
|                                                |
|                          o                     |
|                     ooooo^^^^^^^               |
|                        ^^^^^O^^^               |
|                        ^O^O^^^^^       #       |
|        #               ^^^^^^^^^       #       |
|        #               ^^^^^^^^^       #       |
|        #                               #       |
)"},
    {"Wet trampoline", 2, Role::Test, R"(
|       6T8            7T               6T8      |
|                                                |
|                                                |
|                                                |
|                                                |
|                              RR                |
|                    o     oo  RR                |
|                     ooooo        #             |
|                                  #             |
|                        O  O      #     #       |
|        #                         #     #       |
|        #                 O       #     #       |
|        #             SSSSSS      #     #       |
)"},
    {"Cave mouth", 3, Role::Opening, R"(
|       6T8     # #     6T8      #     7T8       |
|                                                |
|                                                |
|                                                |
|                 O                              |
|                                                |
|                B               B   o     o     |
|                                     ooooo      |
|                       ooo                      |
|                                      O O       |
|                                                |
|                                                |
|                                                |
)"},
    {"Sleepers", 3, Role::Opening, R"(
|       7T8             6T8             6T8      |
|                                                |
|                                                |
|               ooo                              |
|              o                                 |
|             o                                  |
|           oo                   B               |
|        ooo                                     |
|                                                |
|       O O              B                       |
|                                        #       |
|                                        #       |
|                                        #       |
)"},
    {"Glow-worms", 3, Role::Opening, R"(
|       6T8            7T              6T8       |
|                                                |
|                                                |
|                              ooo               |
|                          T5 o                  |
|                            o                   |
|                          oo                    |
|                       ooo                      |
|                             O                  |
|                         O O                    |
|                                       #        |
|                          B            #        |
|                                       #        |
)"},
    {"The roost", 3, Role::Test, R"(
|       6T8             6T8            7T8       |
|                                                |
|                                                |
|                                                |
|                oo                              |
|               o  o                             |
|                B                   o     o     |
|                              1  2   ooooo      |
|             B     B                            |
|                        #             O O       |
|        #               #                       |
|        #               #                       |
|        #               #                       |
)"},
    {"Jaws", 3, Role::Test, R"(
|       7T8     ###     7T8     ###     6T8      |
|               #               #                |
|                                                |
|                                                |
|                O               oo              |
|                               o  o             |
|                ##              ##              |
|               ###             ###              |
|               ###             ###              |
|               ###     ###     ###      #       |
|       ###     ###     ###     ###      #       |
|       ###     ###     ###     ###      #       |
|       ###     ###     ###     ###      #       |
)"},
    {"The crawl", 3, Role::Test, R"(
|       6T8     ###    7*                        |
|                                       5T7      |
|                                                |
|                                                |
|                                                |
|                          T5                    |
|                          oo                    |
|                      oooo                      |
|                                                |
|                                 #              |
|        #               O O O    #              |
|        #                        #      #       |
|        #                        #      #       |
)"},
    {"Bat sandwich", 3, Role::Test, R"(
|       7T8       B     7X8       B    7T8       |
|                                                |
|                                                |
|                                                |
|                oo                              |
|               o  o                             |
|                 B              B   o     o     |
|                                     ooooo      |
|                                                |
|                        B             O O       |
|        #                                       |
|        #                                       |
|        #                                       |
)"},
    {"Frozen falls", 3, Role::Test, R"(
|       6T7     #      6T8             6T8       |
|                                                |
|                                                |
|                               o                |
|              oooo              o               |
|                                 o              |
|                B               B               |
|                           O                    |
|                       I                        |
|                       I               #        |
|        #              I               #        |
|        #              I               #        |
|        #              I               #        |
)"},
    {"Night crossing", 3, Role::Test, R"(
|       6T8                             6T8      |
|                                                |
|                             O                  |
|                     ^^^^^^^^^^^                |
|                     ^^^^^^^^^^^                |
|                     ^^^O^^^^^^^                |
|                     ^^^^^^B^^^^ B              |
|                   B ^^^^^^^^^^^                |
|       ooo           ^^#^^^^^^^^       ooo      |
|                     ^^#^^^^^^^^        #       |
|        #              #                #       |
|        #              #                #       |
|        #              #                #       |
)"},
    {"Dripping roof", 3, Role::Test, R"(
|       6T8      #     7T8       #     6T8       |
|                              RRR               |
|               RRR            RRR               |
|               RRR                              |
|                                                |
|                                                |
|                          oo   B                |
|                     ooooo                      |
|                                                |
|                      O O              #        |
|        #                              #        |
|        #                              #        |
|        #                              #        |
)"},
    {"The pit", 3, Role::Test, R"(
|       6T8            7*               6T8      |
|                                                |
|                                                |
|                                                |
|                                                |
|                                                |
|                ##        o                     |
|                ###  ooooo      ##              |
|                ### 1          ### 2            |
|                ###     O  O   ###      #       |
|        #       ###            ###      #       |
|        #       ###       O    ###      #       |
|        #       ###    SSSSS   ###      #       |
)"},
    {"The mine", 3, Role::Test, R"(
|       7T              6*              6T8      |
|                                                |
|                                                |
|                             o                  |
|         T5                 o   T5              |
|                     X5    o                    |
|           o           oooo                     |
|       oooo                                     |
|               B                                |
|          O                B    O               |
|                                         #      |
|         #           #          #        #      |
|         #           #          #        #      |
)"},
    {"The chimney", 3, Role::Test, R"(
|       6T8       ###                    6T8     |
|                                                |
|                                                |
|                                                |
|                  O       5T6    ^^^            |
|                                 ^^^            |
|                 ##              ^^^            |
|                 ###             ^^^            |
|                 ###             ^^^B           |
|                 ###             ^^^     #      |
|        #        ###      ooo            #      |
|        #        ###                     #      |
|        #        ###       #             #      |
)"},
    {"Needles", 3, Role::Test, R"(
|      6T6   #    5T6        5T6         6T8     |
|            #                                   |
|                                                |
|             O          o                       |
|                       o o        o             |
|                                   o            |
|                        B           o           |
|                  #          #     B            |
|                  #          #                  |
|                  #          #           #      |
|       #          #          #           #      |
|       #          #          #           #      |
|       #          #          #           #      |
)"},
    {"Swarm or star", 3, Role::Test, R"(
|       6T8            7*              6T8       |
|                                                |
|                                                |
|                              ooo               |
|                          X5 o                  |
|                                                |
|                                                |
|                                                |
|                   1            2               |
|                         O  O          #        |
|        #                              #        |
|        #                 B            #        |
|        #                              #        |
)"},
    {"Back door", 3, Role::Test, R"(
|       7T              6T8      #      6T8      |
|                                                |
|                                                |
|               ooo                              |
|              o                                 |
|             o                                  |
|           oo                    B              |
|       oooo                                     |
|                   B                            |
|        O               #               #       |
|           O            #               #       |
|          O             #               #       |
|     SSSSSSSS           #               #       |
)"},
    {"The squeeze", 3, Role::Test, R"(
|       6T8     ####    6T8             6T8      |
|                                                |
|                                ooo             |
|                                                |
|                oo               R              |
|               o  o            O RR             |
|                ##                R             |
|               ####                             |
|               ####                             |
|               ####     #               #       |
|        #      ####     #               #       |
|        #      ####     #               #       |
|        #      ####     #               #       |
)"},
    {"Ice breaker", 3, Role::Finale, R"(
|        6T7            6T8            6T8       |
|                                                |
|                                                |
|                               oooo             |
|               oooo                             |
|                                                |
|                                B               |
|                B           O                   |
|                        I              I        |
|                        I              I        |
|         I              I              I        |
|         I              I              I        |
|         I              I              I        |
)"},
    {"Fireworks", 3, Role::Finale, R"(
|       6X8      #      6X8      #      6T8      |
|                                                |
|                                                |
|                                                |
|                 O                              |
|                                                |
|                B                               |
|                               1  2             |
|                                                |
|                       ###             ###      |
|       ###             ###             ###      |
|       ###             ###             ###      |
|       ###             ###             ###      |
)"},
    {"Last leap", 3, Role::Finale, R"(
|       6*8                             6T8      |
|                                                |
|                                O               |
|                     ^^^^^^^^^^^                |
|                     ^^^^^^^^^^^                |
|                     ^^^O^^^^^^^                |
|                B    ^^^^^^#^^^^ B              |
|                     ^^^^#^#^^^^                |
|                     #^#^#^#^^^^                |
|                     #^#^#^#^^^^       ###      |
|       ###           # # # #           ###      |
|       ###           # # # #           ###      |
|       ###           # # # #           ###      |
)"},
    {"Crown or cellar", 3, Role::Finale, R"(
|       7T              6*              6T8      |
|                                                |
|                                                |
|                             o                  |
|         X5                 o   T5              |
|                     T5    o                    |
|           o           oooo                     |
|       oooo                                     |
|               #                                |
|               #                O        #      |
|               #     O     #             #      |
|         #     #           #    #        #      |
|         #     #     #     #    #        #      |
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
               .speed = 3900,
               .coinCharge = 9,
               .prizeCharge = 16,
               .dashTicks = 24,
               .boostPercent = 48,
               .superBoostPercent = 90},
    .attacks = kSecondAttacks,
    .battle = {.pointsPerAttack = 24, .ticksPerPercent = 220}};

}  // namespace arcade
