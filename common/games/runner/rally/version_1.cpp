#include "common/games/runner/rally/rules.hpp"

// A tile is 40 pixels square, and the bottom row is the ground. `kLegend` names the tiles, and `1`
// and `2` are crates of which the seed keeps one. A jump from a mark lands five tiles further on,
// or on a road two rows up. A spring reaches a road four rows up.

namespace arcade {
namespace {

using rally::Role;

constexpr auto kSections = std::to_array<rally::Section>({
    {"First steps", 1, Role::Opening, R"(
|             oo      oo       o>  o*    |
|                             ========   |
|           j X     j XX   J    ~~~      |
|########################################|
)"},
    {"Crate yard", 1, Role::Test, R"(
|    oo      oo       o> o  *       oo   |
|                    =========           |
|  j 12    j XX   J    ~~~~       j 12   |
|########################################|
)"},
    {"The boardwalk", 1, Role::Test, R"(
|              oo                        |
|                                        |
|      o>  o j     o > *      oo         |
|     =========  ========                |
|  J    ~~~        ~~~      j XX   j X   |
|########################################|
)"},
    {"Mud flats", 1, Role::Test, R"(
|    o*     oo     oo       oo      oo   |
|                                        |
|  J ~~   j 12   J ~~  >  j XX    J ~~   |
|########################################|
)"},
    {"Two storeys", 1, Role::Test, R"(
|                    o> o  *             |
|                   =========            |
|             o  J     oo           oo   |
|            ======                      |
|  j X    J   ~~~    j 12         j XX   |
|########################################|
)"},
    {"Stepping stones", 1, Role::Test, R"(
|      o j    > j    o *      oo         |
|     =====  ====   =====                |
|  J   ~~     ~~     ~~     j 12   j X   |
|########################################|
)"},
    {"Loading bay", 1, Role::Test, R"(
|                 o*                     |
|                                        |
|    oo       o j 12   >           oo    |
|            ==============              |
|  j XX   J    ~~~    ~~         j 12    |
|########################################|
)"},
    {"Vultures and springs", 2, Role::Opening, R"(
|                            o> *        |
|                           ======       |
|                                        |
|                                        |
|              oo       S                |
|                      ===               |
|      VV    j      J       j X          |
|##############  ########################|
)"},
    {"Low fliers", 2, Role::Test, R"(
|           oo             o>  o*        |
|                         ========       |
|   VVV   j 12    VV   J    ~~~~         |
|########################################|
)"},
    {"Broken bridge", 2, Role::Test, R"(
|      o>  j     VV  j    >o *      oo   |
|     =======  =======   =====           |
|  J    ~~       VV       ~~      j      |
|###################################  ###|
)"},
    {"Sky hook", 2, Role::Test, R"(
|           o> o j    o> *               |
|          ========  ======              |
|                                        |
|                                        |
|      S     oo                          |
|     ===                                |
|  J       j       j XX    VV      j X   |
|############  ##########################|
)"},
    {"Duck and leap", 2, Role::Test, R"(
|          oo           oo         o*    |
|                                        |
|   VV   j       VV   j XX   >   J ~~    |
|##########  ############################|
)"},
    {"The gorge", 2, Role::Test, R"(
|             o*                         |
|            o  o                        |
|                                        |
|    oo                   >  VV  o       |
|                        =========       |
|  j       S          J    ~~~~          |
|####  ######    ########################|
)"},
    {"Switchback", 2, Role::Test, R"(
|             > VV  o  *                 |
|            ============                |
|      o  J                              |
|     ======                             |
|  J         j 12   j           VVV  oo  |
|#####################  #################|
)"},
    {"Rockfall", 3, Role::Opening, R"(
|                             o*         |
|                                        |
|       oo      oo       o> j B          |
|                       ============     |
|     j B     j  B   J    ~~~            |
|########################################|
)"},
    {"Bowling alley", 3, Role::Test, R"(
|    oo     oo        oo     o*     oo   |
|                                        |
|  j B    j  B   >  j XX   j B    j 12   |
|########################################|
)"},
    {"Crumbling ledge", 3, Role::Test, R"(
|    oo       > j    o j    > *     oo   |
|            ====   ====   ====          |
|  j      J   VV     ~~    VV     j      |
|####   ############################  ###|
)"},
    {"Top of the mesa", 3, Role::Test, R"(
|           o> j B    VV > *             |
|          =================             |
|                                        |
|                                        |
|      S                                 |
|     ===                                |
|  J      j XX   j      j B          oo  |
|##################   ###################|
)"},
    {"Ambush", 3, Role::Test, R"(
|    oo           oo     oo        o*    |
|                                        |
|  j B     VV   j      j 12  >   J ~~    |
|#################  #####################|
)"},
    {"Knife edge", 3, Role::Test, R"(
|           o*       o> VV               |
|                   =======              |
|      >  j XX   J                  oo   |
|     =============                      |
|  J    ~~    VV     j B          j      |
|###################################  ###|
)"},
    {"Landslide", 3, Role::Finale, R"(
|    oo    oo           oo    oo     oo  |
|                                        |
|  j B   j       VV   j XX  j B   >j 12  |
|##########   ###########################|
)"},
    {"Leap of faith", 3, Role::Finale, R"(
|                                    o*  |
|                                        |
|                                        |
|   oo    oo           oo    oo          |
|                                        |
| j XX  j B     VV   j     j 12   S      |
|######################   ##########    #|
)"},
});

}  // namespace

// NOLINTNEXTLINE(bugprone-throwing-static-initialization): the compiler makes it.
constinit const GameInfo RunnerRally::kInfo{
    .id = "runner",
    .viewWidthPx = rally::kSideViewPx,
    .viewHeightPx = rally::kSideViewPx,
    .steers = true,
    .modeSet = {Mode::Rally, Mode::Battle},
    .tuning = {.grid = &kGrid,
               .sections = kSections,
               .testsPerAct = 3,
               .speed = 4600,
               .coinCharge = 5,
               .prizeCharge = 40,
               .dashTicks = 40},
    .attacks = kAttacks,
    .battle = {.pointsPerAttack = 62, .ticksPerPercent = 130}};

}  // namespace arcade
