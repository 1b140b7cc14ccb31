#include "common/games/shooter/rally/rules.hpp"

// A picture is up to twenty rows of ten tiles, and its bottom row arrives first. `kLegend` names
// the tiles. The seed may swap left and right. A row without enemies ends a formation. Leave a way
// through that needs no kill, moving at most two tiles in each row, and room to dodge four rows
// below a spider. The queen's flight is not swapped, so her walls are the same on both sides.

namespace arcade {
namespace {

using rally::Role;

constexpr auto kSecondSections = std::to_array<rally::Section>({
    {"Take-off", 1, Role::Opening, R"(
|### oo  ##|
|          |
|     b    |
|      b   |
|       b  |
|          |
|          |
|###    O #|
|          |
|          |
|          |
|   b      |
|   b   ###|
|   b      |
|          |
|          |
|          |
|          |
)"},
    {"Fair wind", 1, Role::Opening, R"(
|##   #####|
|   bb     |
|   b      |
|          |
|          |
|  o XX^^  |
|  o XX^^  |
|  o XX^^  |
|  o XX^^  |
|  o XX^^  |
|  o       |
|          |
|    b     |
|   b      |
|   b      |
|          |
|          |
|          |
|          |
)"},
    {"Fireworks", 1, Role::Opening, R"(
|##### O ##|
|          |
|      b   |
|     b*b  |
|      b   |
|          |
|          |
|          |
|##    ####|
|          |
|          |
|  b b     |
|   *      |
|          |
|          |
|   o      |
|          |
|          |
|          |
)"},
    {"Ladders", 1, Role::Test, R"(
|##### o ##|
|          |
|   b      |
|    b     |
|     b    |
|      b   |
|          |
| s        |
|##### O  #|
|          |
|          |
|          |
|     b    |
|    b     |
|#  b     #|
|          |
|          |
|          |
|          |
)"},
    {"Geese", 1, Role::Test, R"(
|##### oo #|
|          |
|     b b  |
|      b   |
|          |
|          |
|        s |
|#  O #### |
|          |
|          |
|          |
|  b   b   |
|   b b    |
|##  b   ##|
|          |
|          |
|          |
|          |
)"},
    {"The narrows", 1, Role::Test, R"(
|XXXXX   XX|
|XXXXX O XX|
|XXXXX   XX|
|XXX   o XX|
|          |
|        s |
|          |
|XX    XXXX|
|XX  b XXXX|
|XX b  XXXX|
|XX  b XXXX|
|XX b  XXXX|
|XX oo  XXX|
|          |
|   oo     |
|          |
|          |
|          |
|          |
)"},
    {"Two rivers", 1, Role::Test, R"(
|## O #####|
|          |
|   b      |
|    b     |
|     b    |
| s        |
|    oo    |
|          |
|          |
|X o XX ^ X|
|X o XX ^ X|
|X o XX ^ X|
|X o XX ^ X|
|X o XX ^ X|
|X o XX ^ X|
|   o  ^   |
|          |
|          |
|          |
)"},
    {"The island", 1, Role::Test, R"(
|# oo #####|
|          |
|   b  b   |
|    bb    |
|          |
| s        |
|          |
| o  XX  O |
| o XXXX   |
| o XXXX   |
| o XXXX   |
| o XXXX O |
| o  XX    |
| o        |
| o        |
|          |
|          |
|          |
|          |
)"},
    {"Spiders' bank", 1, Role::Test, R"(
|##  O  ###|
|          |
|        s |
|    oo    |
|    oo    |
| s        |
|   oo     |
|        s |
|          |
|#        #|
|          |
|          |
|          |
|### b  ###|
|     b    |
|    b     |
|          |
|          |
|          |
)"},
    {"Open sesame", 1, Role::Test, R"(
|   oo     |
|   oo     |
|   oo     |
|          |
|#######   |
|####*##   |
|          |
|      s   |
|          |
|##### O  #|
|          |
|          |
|          |
|          |
|  b    ###|
|  bb      |
|          |
|          |
|          |
)"},
    {"Slipstream", 1, Role::Test, R"(
|## ^  ####|
|   ^      |
|   ^     s|
|    ^     |
|    ^     |
|     ^    |
|     ^    |
|     ^    |
|     ^    |
|#### ^ ###|
|     ^    |
|          |
|          |
|      b   |
|###  b    |
|      b   |
|          |
|          |
|          |
)"},
    {"Ring or purse", 1, Role::Test, R"(
|##### O ##|
|          |
|      oo  |
|   s      |
|      oo  |
|          |
|          |
|          |
| O XXXX o |
|   XXXX o |
|   XXXX o |
|   XXXX o |
| O  XX  o |
|       o  |
|      o   |
|          |
|          |
|          |
|          |
)"},
    {"The sandbar", 1, Role::Test, R"(
|#### O ###|
|          |
|          |
|        s |
|          |
|  b  X ^  |
| b   X ^  |
|  b  X ^  |
|     X ^  |
|  o  X ^  |
|  o  X ^  |
|  o  X ^  |
|   o  ^   |
|          |
|    oo    |
|          |
|          |
|          |
|          |
)"},
    {"Stepping stones", 1, Role::Test, R"(
|   O XXXXX|
|          |
|          |
|        s |
|XXX  o XXX|
|          |
|          |
|          |
|          |
|XXXXX O  X|
|          |
|          |
|    b     |
|XX b    XX|
|    b     |
|          |
|          |
|          |
|          |
)"},
    {"The delta", 1, Role::Test, R"(
|## O #####|
|          |
|   b  b   |
|    bb    |
|        s |
|          |
|   oo     |
|          |
| ^ X o  XX|
| ^ X o  XX|
| ^ X o XXX|
| ^ X o XXX|
| ^ X o X  |
|  ^  o    |
|     o    |
|          |
|          |
|          |
|          |
)"},
    {"Hold your fire", 1, Role::Test, R"(
|## O #####|
|          |
|   b      |
|  b       |
|   b      |
|        s |
|   oo     |
|          |
| ooo X O  |
| o o X    |
| o*o X    |
| o o X    |
|   o X O  |
|   o X    |
|   o      |
|          |
|          |
|          |
|          |
)"},
    {"The oxbow", 1, Role::Test, R"(
|##### O ##|
|          |
|          |
|        s |
|          |
|  o  X ^ X|
| o  XX ^ X|
| o XXX ^ X|
| o XXX ^ X|
| o  XX ^ X|
|  o  X ^ X|
|   o  ^   |
|          |
|          |
|XX  bb  XX|
|     b    |
|          |
|          |
|          |
)"},
    {"Moth wood", 2, Role::Opening, R"(
|### oo  ##|
|          |
|      A   |
|     A    |
|          |
|          |
|          |
|#### O   #|
|          |
|     P    |
|          |
|    m     |
|##  m   ##|
|    m     |
|          |
|          |
|          |
|          |
)"},
    {"Cobwebs", 2, Role::Opening, R"(
|###    ###|
|     m    |
|      m   |
|          |
|          |
| oo XX ^^ |
| oo XX ^^ |
| ww XX ^^ |
| oo XX ^^ |
| oo XX ^^ |
| oo       |
|          |
|   A      |
|   A   ###|
|          |
|          |
|          |
|          |
)"},
    {"The glade", 2, Role::Opening, R"(
|#####   ##|
|          |
|     m m  |
|      *   |
|          |
| s        |
|    O     |
|          |
|  oo ## O |
|  oo ##   |
|  oo ##   |
|  oo ##   |
|   o  #O  |
|   o      |
|          |
|          |
|          |
|          |
)"},
    {"Flutter", 2, Role::Test, R"(
|##### O ##|
|          |
|     A A  |
|      A   |
|          |
|          |
| s        |
|## o #####|
|          |
|   P      |
|          |
|      m   |
|     m    |
|#   m   ##|
|   m      |
|          |
|          |
|          |
|          |
)"},
    {"Phalanx", 2, Role::Test, R"(
|##### O  #|
|          |
|      m   |
|       m  |
|          |
|          |
|  s       |
|#  O #####|
|          |
|          |
|          |
|          |
|#  bbb ###|
|   AAA    |
|          |
|    P     |
|          |
|          |
|          |
)"},
    {"The larder", 2, Role::Test, R"(
|##### O ##|
|          |
|      mm  |
|       m  |
| s        |
|          |
|          |
|          |
|X oo XX ^X|
|X oo XX ^X|
|XwwwwXX ^X|
|X oo XX ^X|
|X oo XX ^X|
|X oo XX ^X|
|  oo      |
|          |
|          |
|          |
|          |
)"},
    {"Silk curtains", 2, Role::Test, R"(
|### O ####|
|          |
|          |
|wwwww o  w|
|          |
|          |
| s        |
|w O  wwwww|
|          |
|          |
|          |
|          |
|### m  ###|
|     m    |
|    m     |
|          |
|          |
|          |
|          |
)"},
    {"Chicane", 2, Role::Test, R"(
|XXXXX  O X|
|          |
|          |
|          |
|X  O XXXXX|
|          |
|          |
|      s   |
|XXXXX  o X|
|          |
|          |
|          |
|      A   |
|XXX   mm  |
|       m  |
|          |
|          |
|          |
|          |
)"},
    {"The parlour", 2, Role::Test, R"(
|##  oo  ##|
|   woow   |
| s      s |
|   w  w   |
|    oo    |
|          |
|          |
|   s  s   |
|### O  ###|
|          |
|          |
|          |
|    m     |
|##   m   #|
|      m   |
|          |
|          |
|          |
|          |
)"},
    {"Powder trail", 2, Role::Test, R"(
|#####   ##|
|          |
|     A A  |
|      *   |
|    m     |
|    *     |
|  m       |
|  *       |
|          |
| s        |
|          |
|    ######|
|          |
|          |
|          |
|  oo      |
|          |
|          |
|          |
)"},
    {"Three doors", 2, Role::Test, R"(
|##### O ##|
|          |
|      A   |
|     m m  |
|        s |
|      oo  |
|          |
|          |
| o XooX ^ |
| o XooX ^ |
| o XwwX ^ |
| o XooX ^ |
| o XooX ^ |
| o XooX ^ |
|    oo ^  |
|          |
|          |
|          |
|          |
)"},
    {"Escort", 2, Role::Test, R"(
|## O  ####|
|          |
|   m      |
|    A     |
|          |
| s        |
|          |
| o XXXX   |
| o XXXX O |
| o XXXX   |
| o XXXX   |
| o  XX    |
|  o XX O  |
|   o      |
|    o     |
|          |
|          |
|          |
|          |
)"},
    {"Toll road", 2, Role::Test, R"(
|### O ####|
|          |
|          |
|   s      |
|          |
|  ^ X  A  |
|  ^ X  m  |
|  ^ X     |
|  ^ X o   |
|  ^ X o   |
|  ^ X o   |
|  ^ X o   |
|   ^ o    |
|          |
|    oo    |
|          |
|          |
|          |
|          |
)"},
    {"Thicket", 2, Role::Test, R"(
| #### O  #|
|          |
|          |
|## o  ### |
|          |
|          |
|        s |
| #### O  #|
|          |
|          |
|          |
|          |
|## mm  ###|
|    m     |
|   A      |
|          |
|          |
|          |
|          |
)"},
    {"The hourglass", 2, Role::Test, R"(
|    m     |
|     m    |
|    m     |
|          |
|XXX oo XXX|
|XXX    sXX|
|XX      XX|
|X        X|
|          |
| O  XX  o |
|   XXXX o |
|   XXXX o |
|    XX  o |
|  O XX o  |
|      o   |
|          |
|          |
|          |
|          |
)"},
    {"Blasting works", 2, Role::Test, R"(
|## O #####|
|          |
|   A      |
|  m       |
|        s |
|          |
|       O  |
|          |
|X oo XX ^X|
|X oo XX ^X|
|X oo XX ^X|
|X    XX ^X|
|X  #*XX ^X|
|X  o XX   |
|   o      |
|      oo  |
|          |
|          |
|          |
)"},
    {"Flypaper", 2, Role::Test, R"(
|## O #####|
|          |
|          |
|          |
| s        |
|  oo X ^  |
|  ww X ^  |
|  oo X ^  |
|  ww X ^  |
|  oo X ^  |
|   o  ^   |
|          |
|          |
|     A    |
|##  m m ##|
|          |
|          |
|          |
|          |
)"},
    {"The hive gate", 3, Role::Opening, R"(
|XXXXX O XX|
|          |
|          |
|    oo    |
|          |
|   h      |
|  h       |
|          |
|          |
|          |
|          |
|##    ####|
|          |
|   b      |
|    b     |
|          |
|          |
|          |
|          |
)"},
    {"Night wind", 3, Role::Opening, R"(
| o XXXX ^ |
| o XXXX ^ |
| o  XX  ^ |
|  o XX ^  |
|   o  ^   |
|          |
|          |
|###  O ###|
|          |
|          |
|   h      |
|!   m    !|
|     h    |
|          |
|          |
|          |
|          |
|          |
)"},
    {"Sparks", 3, Role::Opening, R"(
|### O  ###|
|          |
|     h h  |
|      *   |
|          |
|          |
|          |
|          |
|          |
|!!!  o !!!|
|          |
|   m      |
|  m   !!!!|
|   m      |
|          |
|          |
|          |
|          |
)"},
    {"Crossfire", 3, Role::Test, R"(
|#### O  ##|
|          |
| s      s |
|     m    |
|      h   |
|          |
|          |
|          |
|          |
|          |
|###  o ###|
|          |
|    A     |
|#  h h  ##|
|          |
|          |
|          |
|          |
)"},
    {"Sentries", 3, Role::Test, R"(
|##### O  #|
|          |
|      b   |
|     h h  |
|          |
|          |
|          |
| s        |
|#  O #####|
|          |
|          |
|          |
|          |
|   A A    |
|#   h   ##|
|          |
|          |
|          |
|          |
)"},
    {"Honeycomb", 3, Role::Test, R"(
| XX O XXX |
|          |
|          |
|XX XXX o X|
|          |
|          |
|        s |
| XXX O XX |
|          |
|          |
|          |
|          |
|    h     |
|X  m m  XX|
|    A     |
|          |
|          |
|          |
|          |
)"},
    {"Swarm", 3, Role::Test, R"(
|##### O  #|
|          |
|          |
|          |
| s        |
|!! O !!!!!|
|          |
|          |
|          |
|          |
|     m m  |
|    m h   |
|!!!  m m  |
|      *   |
|          |
|    oo    |
|          |
|          |
|          |
)"},
    {"Royal guard", 3, Role::Test, R"(
|   h  X ^ |
|  A A X ^ |
|      X ^ |
|      X ^ |
|      X ^ |
|      X ^ |
|  oo  X ^ |
|  oo  X   |
|          |
|        s |
|### O  ###|
|          |
|          |
|##  oo  ##|
|          |
|          |
|          |
|          |
)"},
    {"The gauntlet", 3, Role::Test, R"(
|XXX O  XXX|
|XX      XX|
|XXs     XX|
|XX  oo  XX|
|XX      XX|
|XX     sXX|
|XX  oo  XX|
|XX  oo  XX|
|XXs     XX|
|XXX    XXX|
|          |
|          |
|          |
|     h    |
|XX  m   XX|
|     m    |
|          |
|          |
|          |
)"},
    {"Honey store", 3, Role::Test, R"(
|#   ######|
|          |
|   h      |
|    A     |
|          |
|          |
|          |
|          |
|X oo XX OX|
|X oo XX  X|
|XwwwwXX  X|
|X oo XX OX|
|X oo XX  X|
|  oo      |
|          |
|          |
|          |
|          |
)"},
    {"Hailstorm", 3, Role::Test, R"(
|!! O !!!!!|
|          |
|          |
|        s |
|!!!!! O !!|
|          |
|          |
|          |
|          |
|!! o !!!!!|
|          |
|          |
|   h      |
|    m  !!!|
|   m      |
|          |
|          |
|          |
|          |
)"},
    {"The wind tunnel", 3, Role::Test, R"(
|!! O !!!!!|
|          |
|  h     s |
|   m      |
|          |
|          |
|          |
|          |
|          |
|X ^ X o XX|
|X ^ X o XX|
|X ^ X o XX|
|X ^ X o XX|
|X ^ X o XX|
|   ^  o   |
|          |
|          |
|          |
|          |
)"},
    {"Minefield", 3, Role::Test, R"(
|##### O ##|
|          |
|    *h*   |
|     A    |
|          |
|          |
| s        |
|          |
|###*# O  #|
|          |
|          |
|          |
|          |
|##   m *##|
|      m   |
|     m    |
|          |
|          |
|          |
)"},
    {"Back door", 3, Role::Test, R"(
|### O ####|
|          |
|    h     |
|   b b    |
|       s  |
|          |
|          |
|          |
|          |
| ^ XXX oo |
| ^ XXX ww |
| ^ XXX oo |
| ^  X  oo |
|  ^ X o   |
|   ^ o    |
|          |
|          |
|          |
|          |
)"},
    {"Switchback", 3, Role::Test, R"(
|X O XXXXXX|
|          |
|   ^      |
|    ^     |
|XXXX ^ XXX|
|     ^    |
|     ^    |
|    ^   s |
|XX  ^ XXXX|
|          |
|          |
|          |
|  h   XXXX|
|   m      |
|  m       |
|          |
|          |
|          |
|          |
)"},
    {"Sting or string", 3, Role::Test, R"(
|!!!!! o !!|
|          |
|      h   |
|     m    |
| s        |
|          |
|          |
|          |
|          |
|  O XX oo |
|    XX oo |
|!!  XXwwww|
|    XX oo |
|  O XX oo |
|       oo |
|          |
|          |
|          |
|          |
)"},
    {"The queen", 3, Role::Finale, R"(
|!  !!!!  !|
|          |
|          |
|          |
|!!!    !!!|
|          |
|        s |
|          |
|!   !!   !|
|          |
|          |
|          |
|          |
|          |
|!!! PP !!!|
|          |
|          |
|          |
)"},
    {"The queen enraged", 3, Role::Finale, R"(
| s        |
|!!  !!  !!|
|          |
|        s |
|          |
|          |
|          |
|          |
|          |
|!   !!   !|
|          |
|          |
|          |
|!!      !!|
|          |
|    PP    |
|          |
|          |
|          |
)"},
    {"The queen's spiders", 3, Role::Finale, R"(
| s        |
|!   !!   !|
|        s |
|          |
|          |
| s        |
|          |
|          |
|          |
|          |
|   !!!!   |
|        s |
|          |
|          |
|          |
|          |
|          |
|!!! PP !!!|
|          |
)"},
    {"The queen's veil", 3, Role::Finale, R"(
|!   !!   !|
|          |
|          |
|          |
|        s |
|ww  !!  ww|
|          |
|          |
|          |
| s        |
|!!ww  ww!!|
|          |
|          |
|          |
|          |
|!!  PP  !!|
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
               .prizeCharge = 32,
               .dashTicks = 66,
               .boostPercent = 45,
               .superBoostPercent = 90},
    .attacks = kSecondAttacks,
    .battle = {.pointsPerAttack = 48, .ticksPerPercent = 80, .ticksPerThought = 4}};

}  // namespace arcade
