#include "common/games/breakout/rally/rules.hpp"

// A picture is up to twelve rows of eight bricks, and its bottom row arrives first. `kLegend` names
// the bricks. The seed may swap left and right. Give a wall about 30 bricks, so that every course
// is as fast as the others.

namespace arcade {
namespace {

using rally::Role;

constexpr auto kSections = std::to_array<rally::Section>({
    {"First wall", 1, Role::Opening, R"(
| ###### |
|###*####|
|#o####o#|
|####*###|
|        |
|        |
|        |
|        |
|        |
|        |
|        |
)"},
    {"Pyramid", 1, Role::Test, R"(
|   oo   |
|  ####  |
| ##**## |
|########|
|########|
| #*  *# |
|        |
|        |
|        |
)"},
    {"Arches", 1, Role::Test, R"(
|########|
|#*#oo#*#|
|########|
|## ## ##|
|#  ##  #|
|        |
|        |
|        |
)"},
    {"Heart", 1, Role::Test, R"(
| ##  ## |
|#o####o#|
|##*##*##|
| ###### |
|  ####  |
|   ##   |
|        |
|        |
|        |
)"},
    {"Chequers", 1, Role::Test, R"(
|##  ##  |
|#*  o#  |
|  ##  ##|
|  #*  o#|
|########|
|###*####|
|        |
|        |
|        |
)"},
    {"Fish", 1, Role::Test, R"(
|  ###   |
| ##### #|
|#o#*####|
|####*#o#|
| ##### #|
|  ###   |
|        |
|        |
|        |
)"},
    {"Terraces", 1, Role::Test, R"(
|#####   |
|##*o##  |
| ###### |
|  ##o*##|
|   #####|
|    ####|
|        |
|        |
|        |
)"},
    {"Shells and bubbles", 2, Role::Opening, R"(
| ###### |
|#*#oo#*#|
|##M##W##|
|#H####H#|
|  H  H  |
|        |
|        |
|        |
)"},
    {"Oyster", 2, Role::Test, R"(
| HHHHHH |
|H#*##*#H|
|###oo###|
| ##M### |
|  ####  |
|        |
|        |
|        |
)"},
    {"Crab", 2, Role::Test, R"(
|#H    H#|
| #o##o# |
| ##M### |
|#*####*#|
| H####H |
|H      H|
|        |
|        |
|        |
)"},
    {"Anchor", 2, Role::Test, R"(
|   oo   |
| HH##HH |
|   M#   |
|#  ##  #|
|#*####*#|
| ###### |
|        |
|        |
|        |
)"},
    {"Two towers", 2, Role::Test, R"(
|HoH  HoH|
|#*#  #*#|
|###  ###|
|###MW###|
| H#  #H |
|        |
|        |
|        |
)"},
    {"Jellyfish", 2, Role::Test, R"(
|  HHHH  |
| #o##o# |
|#*#M##*#|
|########|
|# #  # #|
|H  HH  H|
|        |
|        |
|        |
)"},
    {"Portcullis", 2, Role::Test, R"(
|##o##o##|
|#*####*#|
|###M####|
|H#H##H#H|
|        |
|        |
|        |
|        |
)"},
    {"Eels", 3, Role::Opening, R"(
| #o##o# |
|H#-##-#H|
|########|
| H#-##H |
|  H  H  |
|        |
|        |
|        |
)"},
    {"Fuse", 3, Role::Test, R"(
|HHHooHHH|
|#*H##H*#|
|H#-#M##H|
| HH##HH |
|        |
|        |
|        |
|        |
)"},
    {"Wreck", 3, Role::Test, R"(
|   Ho   |
|   H##  |
|   H#o# |
|H#-###MH|
| H#*#*H |
|  HHHH  |
|        |
|        |
|        |
)"},
    {"Treasure chest", 3, Role::Test, R"(
| HHHHHH |
|H#*oo*#H|
|H##M#-#H|
| H#HH#H |
|        |
|        |
|        |
|        |
)"},
    {"Skull", 3, Role::Test, R"(
| HH##HH |
|H#o##o#H|
|H#*M#*#H|
| ##-### |
| H HH H |
|        |
|        |
|        |
)"},
    {"Zigzag", 3, Role::Test, R"(
|HH#o    |
| H#*##  |
|  ##M##H|
|H##-##HH|
|  o#*#H |
|    #HH |
|        |
|        |
|        |
)"},
    {"The sea wall", 3, Role::Finale, R"(
|HHHHHHHH|
|#*#oo#*#|
|H##-###H|
|##*M#*##|
|H#H##H#H|
|        |
|        |
|        |
)"},
    {"The keep", 3, Role::Finale, R"(
|H HHHH H|
|H#*oo*#H|
|H##M###H|
|##-##-##|
|HH*##*HH|
|        |
|        |
|        |
)"},
});

constexpr auto kAttacks = std::to_array<battle::AttackKind>({
    {"pinch", battle::Hindrance::Handling},
    {"ink", battle::Hindrance::Veil},
    {"riptide", battle::Hindrance::Rush},
});

}  // namespace

// NOLINTNEXTLINE(bugprone-throwing-static-initialization): the compiler makes it.
constinit const GameInfo BreakoutRally::kInfo{
    .id = "breakout",
    .viewWidthPx = rally::kTopViewWidthPx,
    .viewHeightPx = rally::kTopViewHeightPx,
    .steers = true,
    .modeSet = {Mode::Rally, Mode::Battle},
    .tuning = {.grid = &kGrid,
               .sections = kSections,
               .testsPerAct = 3,
               .speed = 830,
               .coinCharge = 5,
               .dashTicks = 46},
    .attacks = kAttacks,
    .battle = {.pointsPerAttack = 42, .ticksPerPercent = 104}};

}  // namespace arcade
