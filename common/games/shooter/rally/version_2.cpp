#include "common/games/shooter/rally/rules.hpp"

// A picture is up to twenty rows of ten tiles, and its bottom row arrives first. `kLegend` names
// the tiles. The seed may swap left and right. A row without enemies ends a formation, and each
// section has two. Leave a way through that needs no kill, moving at most two tiles in each row.

namespace arcade {
namespace {

using rally::Role;

constexpr auto kSecondSections = std::to_array<rally::Section>({
    {"Take-off", 1, Role::Opening, R"(
|    oo  ##|
|          |
|     b    |
|      b   |
|       b  |
|          |
|##     O  |
|          |
|    o     |
|          |
|    b     |
|    b     |
|    b     |
|          |
|          |
|          |
|          |
|          |
|          |
)"},
    {"Ladders", 1, Role::Test, R"(
| ##    ## |
|   oo     |
|          |
|    b     |
|     b    |
|      b   |
|       b  |
|          |
|          |
|###    O  |
|          |
|     o ###|
|          |
|     b    |
|    b     |
|   b      |
|  b       |
|          |
)"},
    {"Geese", 1, Role::Test, R"(
|      o  #|
|##    o   |
|          |
|     b b  |
|      b   |
|          |
|          |
|    o     |
| ## O ##  |
|          |
|          |
|  b   b   |
|   b b    |
|    b     |
|          |
|          |
)"},
    {"The narrows", 1, Role::Test, R"(
|   o  ### |
|          |
|   b      |
|  bb      |
|  b       |
|          |
|          |
|## #O#  ##|
|          |
|          |
|### oo ###|
|     b    |
|    b     |
|     b    |
|    b     |
|###    ###|
|          |
)"},
    {"Snake", 1, Role::Test, R"(
|    oo ###|
|          |
|    b     |
|     b    |
|###   b   |
|          |
|          |
|    O     |
|##  o   ##|
|          |
|     b    |
|      b   |
|     b    |
|    b     |
|   b      |
|          |
)"},
    {"Islands", 1, Role::Test, R"(
|## oo     |
|          |
|  b b     |
|   b      |
|  b       |
|          |
|          |
|   O  ##  |
|      ##  |
|          |
|          |
|     bb   |
|      b   |
|  o## b   |
|   ##     |
|          |
)"},
    {"Pairs", 1, Role::Test, R"(
|###  oo   |
|          |
|          |
|      b   |
|     bb   |
|          |
|          |
|          |
|  # O     |
|          |
| ##  o ## |
|          |
|    bb    |
|    bb    |
|          |
|          |
)"},
    {"Moths and stags", 2, Role::Opening, R"(
|    oo    |
|          |
|## # O #  |
|          |
|          |
|     A    |
|     A    |
|          |
|          |
|     P    |
|          |
|          |
|    m     |
|    m     |
|    m     |
|          |
|          |
)"},
    {"Flutter", 2, Role::Test, R"(
|##  oo    |
|          |
|          |
|   A A    |
|    A     |
|          |
|  # O #   |
|          |
|          |
|###  P  ##|
|          |
|      m   |
|     m    |
|    m     |
|   m      |
|          |
)"},
    {"Phalanx", 2, Role::Test, R"(
|### oo    |
|          |
|    m     |
|     m    |
|      m   |
|          |
|          |
| ##   O ##|
|          |
|          |
|   bbb    |
|   AAA    |
|          |
|          |
|          |
|    P     |
|          |
)"},
    {"Thicket", 2, Role::Test, R"(
|  oo  ####|
|          |
|   b      |
|    A     |
|   A      |
|          |
|          |
|  # P  ## |
|          |
|          |
|   ## O # |
|          |
|     mm   |
|      m   |
|      m   |
|##  #   ##|
|          |
)"},
    {"Escort", 2, Role::Test, R"(
|##   oo   |
|          |
|     m m  |
|      m   |
|     m    |
|          |
| ###      |
|       O# |
|          |
|          |
|##  P   ##|
|          |
|   b b    |
|    A     |
|          |
|          |
)"},
    {"Chicane", 2, Role::Test, R"(
|#### oo   |
|          |
|  mm      |
|   m      |
|  m       |
|          |
|          |
|   O #####|
|          |
|      P   |
|          |
|       b  |
|      bA  |
|#####     |
|          |
)"},
    {"Crossing", 2, Role::Test, R"(
| ##  oo   |
|          |
|     b    |
|    bb    |
|          |
|          |
|          |
|  #O#     |
|          |
|#  Po #  #|
|          |
|   A      |
|    m     |
|     m    |
|      A   |
|          |
)"},
    {"Hornets", 3, Role::Opening, R"(
|    oo    |
|          |
|     h    |
|      h   |
|          |
|  !    !  |
|          |
|    P     |
|          |
|##   O  ##|
|          |
|          |
|    b     |
|    h     |
|          |
|          |
|          |
|          |
|          |
)"},
    {"Crossfire", 3, Role::Test, R"(
|###  oo   |
|          |
|     m    |
|      m   |
|     h    |
|          |
|          |
|          |
| # #O#  # |
|          |
|          |
|    A     |
|   h h    |
|          |
|          |
|          |
|##  P   ##|
|          |
)"},
    {"Sentries", 3, Role::Test, R"(
| ###  oo  |
|          |
|      b   |
|       h  |
|      h   |
|          |
|          |
|          |
|    P   ##|
|          |
|   A A    |
|    h     |
|          |
|          |
| ## O ##  |
|          |
|          |
)"},
    {"Hedge maze", 3, Role::Test, R"(
|### oo  ##|
|          |
|     A    |
|    h     |
|   A      |
|          |
|          |
|          |
|## P  ####|
|          |
|    h     |
|    m     |
|     m    |
|          |
|          |
|####  O###|
|          |
)"},
    {"Swarm", 3, Role::Test, R"(
|#### oo   |
|          |
|     b b  |
|      h   |
|          |
|          |
|##   #O#  |
|          |
|          |
|   mm     |
|    hm    |
|   mm     |
|          |
|          |
|    P     |
|          |
)"},
    {"Royal guard", 3, Role::Test, R"(
|  oo  ####|
|          |
|   h      |
|    m     |
|     h    |
|          |
|          |
|          |
|###   O ##|
|          |
|          |
|   AhA    |
|          |
|          |
|          |
| #  P  #  |
|          |
)"},
    {"The queen", 3, Role::Finale, R"(
|!!!!!!   !|
|          |
|          |
|          |
|          |
|!!!!   !!!|
|          |
|          |
|          |
|          |
|!   !!!!!!|
|          |
|          |
|          |
|          |
|!!!!   !!!|
|          |
|          |
|          |
|          |
)"},
    {"The queen enraged", 3, Role::Finale, R"(
|!!!    !!!|
|          |
|          |
|  !    !  |
|          |
|          |
|!!!!!   !!|
|          |
|          |
|          |
|!!   !!!!!|
|          |
|          |
|    !!    |
|          |
|          |
|!!!    !!!|
|          |
|          |
|          |
)"},
});

constexpr auto kSecondAttacks = std::to_array<battle::AttackKind>({
    {"brambles", battle::Hindrance::Hazards},
    {"smoke", battle::Hindrance::Veil},
    {"jam", battle::Hindrance::Handling},
});

}  // namespace

// NOLINTNEXTLINE(bugprone-throwing-static-initialization): the compiler makes it.
constinit const GameInfo ShooterRally::kVersion2{
    .id = "shooter",
    .rules = 2,
    .viewWidthPx = rally::kTopViewWidthPx,
    .viewHeightPx = rally::kTopViewHeightPx,
    .steers = true,
    .modeSet = {Mode::Rally, Mode::Battle},
    .tuning = {.grid = &kGrid,
               .sections = kSecondSections,
               .testsPerAct = 2,
               .speed = 1850,
               .coinCharge = 10,
               .prizeCharge = 20,
               .dashTicks = 60,
               .boostPercent = 40,
               .superBoostPercent = 80},
    .attacks = kSecondAttacks,
    .battle = {.pointsPerAttack = 48, .ticksPerPercent = 80, .ticksPerThought = 4}};

}  // namespace arcade
