#include "common/games/breakout/rally/rules.hpp"

// A picture is up to twelve rows of eight bricks, and its bottom row arrives first. `kLegend` names
// the bricks. The seed may swap left and right. Give a wall about four vents and two treasures,
// so that every course is as fast as the others, and leave most of them open from below.

namespace arcade {
namespace {

using rally::Role;

constexpr auto kSecondSections = std::to_array<rally::Section>({
    {"First bubbles", 1, Role::Opening, R"(
| ##  ## |
| ^#  #^ |
|   ##   |
|  #^^#  |
|        |
|        |
|        |
|        |
|        |
)"},
    {"Two pearls", 1, Role::Opening, R"(
|  #^^#  |
|        |
|#o#  #o#|
| ^    ^ |
|        |
|        |
|        |
|        |
|        |
)"},
    {"A smile", 1, Role::Opening, R"(
| ##  ## |
| ^    ^ |
|        |
|#  ^^  #|
| ##oo## |
|        |
|        |
|        |
|        |
|        |
)"},
    {"Pyramid", 1, Role::Test, R"(
|   $$   |
|  ####  |
| #^##^# |
|        |
|##    ##|
|^#    #^|
|        |
|        |
)"},
    {"Left or right", 1, Role::Test, R"(
|###  ###|
|^^#  #$$|
|        |
|        |
|##    ##|
|^^    $$|
|        |
|        |
)"},
    {"Stepping stones", 1, Role::Test, R"(
|      ##|
|      ^^|
|    ##  |
|    ^$  |
|  ##    |
|  ^^    |
|##      |
|$$      |
|        |
)"},
    {"Heart", 1, Role::Test, R"(
| ##  ## |
|#^####^#|
|#  $$  #|
| #    # |
|  ^  ^  |
|   ##   |
|        |
|        |
)"},
    {"Fish", 1, Role::Test, R"(
|  ###   |
| #^##^ #|
|#o#  ##$|
| #    ^#|
|  ^#$   |
|        |
|        |
|        |
)"},
    {"Arches", 1, Role::Test, R"(
|########|
|#^#oo#^#|
|# #  # #|
|        |
|        |
| ###### |
| ^ $$ ^ |
|        |
)"},
    {"Chimneys", 1, Role::Test, R"(
| #    # |
| ^    ^ |
| # ## # |
|        |
|#  ##  #|
|^  $$  ^|
|        |
|        |
)"},
    {"String of pearls", 1, Role::Test, R"(
|##    ##|
|^o    o^|
|  o  o  |
|   $$   |
|        |
| ##  ## |
| ^#  #^ |
|        |
)"},
    {"Firework", 1, Role::Test, R"(
|^  #   ^|
| # # #  |
|  ^*$   |
| # # #  |
|        |
|     ## |
|$#   ^^ |
|        |
)"},
    {"Seesaw", 1, Role::Test, R"(
|##      |
|$$##    |
|   ###  |
|     ^^#|
|        |
|#$   ## |
|     ^^ |
|        |
)"},
    {"Starfish", 1, Role::Test, R"(
|   #    |
|   ^    |
|#^#*#^# |
|  #$#  $|
| #   #  |
| ^   ^  |
|        |
|        |
)"},
    {"Bank shot", 1, Role::Test, R"(
|^#    #$|
|^#    #$|
|        |
|  ####  |
|        |
|^  ##  $|
|^  ^o  $|
|        |
)"},
    {"Rain", 1, Role::Test, R"(
| #   #  |
| ^   ^  |
|   #   #|
|   $   ^|
|#   #   |
|^   $   |
|  #   # |
|  $   ^ |
|        |
)"},
    {"Sandcastle", 1, Role::Test, R"(
|# #  # #|
|#^#  #^#|
|  ####  |
|  #$$#  |
|        |
|##    ##|
|#^    ^#|
|        |
)"},
    {"Prickles", 2, Role::Opening, R"(
| ##  ## |
| ^^  ^^ |
|        |
|   xx   |
|        |
|##    ##|
|^#    $$|
|        |
|        |
)"},
    {"Oyster bed", 2, Role::Opening, R"(
|HH HH HH|
|o^ $$ ^o|
|        |
|        |
| HH  HH |
| ^W  #^ |
|        |
|        |
)"},
    {"Bubble bath", 2, Role::Opening, R"(
|  #^^#  |
| $    $ |
|   M#   |
|   ##   |
|#      #|
|^#    #^|
|        |
|        |
)"},
    {"Crab", 2, Role::Test, R"(
|^H    H^|
| #o##o# |
|  ####  |
| H $$ H |
|        |
|xH    Hx|
| ^    ^ |
|        |
)"},
    {"Anchor", 2, Role::Test, R"(
|   $$   |
| HH##HH |
|   ##   |
|^  ##  ^|
|#  x   #|
| ^#  #^ |
|        |
|        |
)"},
    {"Jellyfish", 2, Role::Test, R"(
|  HHHH  |
| #^$$^# |
| #    # |
| x    x |
|        |
|#  ##  #|
|^  ^o  #|
|        |
)"},
    {"Guarded gold", 2, Role::Test, R"(
|###  HHH|
|^^#  $$$|
|     x  |
|        |
|##      |
|^^#  x$ |
|        |
|        |
)"},
    {"Needle's eye", 2, Role::Test, R"(
|  #^^#  |
| x    x |
|        |
|   ##   |
|# x^^x #|
|$      $|
|        |
|        |
)"},
    {"Two towers", 2, Role::Test, R"(
|H^H  H^H|
|#$#  #^#|
|        |
|   xx   |
|# #  # #|
|$$#  #^^|
|        |
|        |
)"},
    {"Defuse", 2, Role::Test, R"(
| xx^    |
| #*#  #^|
|  $     |
|    ^xx |
|^#  #*# |
|     $  |
|        |
|        |
)"},
    {"Slalom", 2, Role::Test, R"(
|^^#x    |
|        |
|    x#$$|
|        |
|#^^x    |
|        |
|    x#o#|
|        |
)"},
    {"Turtle", 2, Role::Test, R"(
|  HHH   |
| H$H$H ^|
| ## ###o|
| ^   ^  |
|        |
|x   ## x|
|    ^#  |
|        |
)"},
    {"Seahorse", 2, Role::Test, R"(
|  #^#  $|
| #o##  #|
|   #^   |
|$ ##   x|
|# #^    |
|   ## # |
|x   ^#  |
|        |
)"},
    {"Pinball", 2, Role::Test, R"(
|^  HH  ^|
|   o#   |
| H    H |
|        |
|x  HH  x|
| # $$ # |
| ^    ^ |
|        |
)"},
    {"Pufferfish", 2, Role::Test, R"(
|   x  #^|
| x###x  |
| #$*$#  |
|  #^#   |
|        |
|^#    #^|
|#      #|
|        |
)"},
    {"Wide berth", 2, Role::Test, R"(
|^oH  H^^|
|        |
|  x  x  |
|   ##   |
|   W#   |
|##    ##|
|$$    ^^|
|        |
)"},
    {"School of fish", 2, Role::Test, R"(
| ^##  $#|
|        |
|#$  ^## |
|        |
|x ^##  x|
|        |
|^##  o##|
|        |
)"},
    {"First rocks", 3, Role::Opening, R"(
|RRR  RRR|
|^^#  #^$|
|        |
|   RR   |
|        |
|##    ##|
|^^    $$|
|        |
|        |
)"},
    {"Eels", 3, Role::Opening, R"(
| ^    ^ |
|##-##^##|
|        |
|        |
| RR  RR |
| $$  ^o |
|        |
|        |
)"},
    {"Cave mouth", 3, Role::Opening, R"(
|RRRRRRRR|
|R^#$$#^R|
|R      R|
|        |
|        |
| ##  ## |
| ^#  #^ |
|        |
)"},
    {"Vault", 3, Role::Test, R"(
| RRRR ##|
| R$$R ^^|
| RRRR   |
|        |
|      ##|
|#$#   ^^|
|        |
|        |
)"},
    {"Wreck", 3, Role::Test, R"(
|   H^   |
|   H##  |
|^  H   $|
|R##$###R|
| R^##^R |
|        |
|x      x|
|        |
)"},
    {"Skull", 3, Role::Test, R"(
| RRRRRR |
|R#^##^#R|
|R  xx  R|
| #$  $# |
|        |
| H HH H |
| ^    ^ |
|        |
)"},
    {"Live wire", 3, Role::Test, R"(
|x^x-x$x |
|        |
|      #^|
|^#      |
|        |
| $x#-x^ |
|        |
|        |
)"},
    {"Canyon", 3, Role::Test, R"(
|RR#$$#RR|
|R^    ^R|
|R      R|
|R  x   R|
|R^    ^R|
|R      R|
|        |
|        |
)"},
    {"Stalactites", 3, Role::Test, R"(
|RRRRRRRR|
|R^R R$R$|
|R R R   |
|^       |
|  R   R |
|  ^ x ^ |
|        |
|        |
)"},
    {"Quarry", 3, Role::Test, R"(
|^^# R^$R|
|    RRRR|
|        |
|##   RRR|
|^^#  $$R|
|        |
|   x    |
|        |
)"},
    {"Minefield", 3, Role::Test, R"(
| ^x  x^ |
|        |
|x  $*  x|
|        |
| #    # |
|^  ##  ^|
|   $#   |
|        |
)"},
    {"Octopus", 3, Role::Test, R"(
|  ####  |
| #^##^# |
| R $$ R |
| #    # |
|#  x   #|
|^      ^|
|        |
|        |
)"},
    {"Glass floor", 3, Role::Test, R"(
| ^    ^ |
| RR  RR |
|   ^^   |
|        |
|RR    RR|
|^  x  $$|
|        |
|        |
)"},
    {"Moray's den", 3, Role::Test, R"(
|RRRR  #^|
|$$-##  ^|
|RR      |
|    x   |
| RR   ##|
| $x   #^|
|        |
|        |
)"},
    {"Volcano", 3, Role::Test, R"(
|  ^  ^  |
|   **   |
|  R$$R  |
| RR  RR |
|R^    ^R|
|        |
|x      x|
|        |
)"},
    {"Sting in the tail", 3, Role::Test, R"(
|x x  x x|
|^ ^  ^ ^|
|        |
|   RR   |
| x    x |
| ^#  $$ |
|        |
|        |
)"},
    {"The sea wall", 3, Role::Finale, R"(
|RRRRRRRR|
|#^#^^#^#|
|        |
|H#-##$#H|
|        |
| ^    ^ |
|        |
|        |
)"},
    {"The keep", 3, Role::Finale, R"(
|R RRRR R|
|R^#**#^R|
|  ^  ^  |
|        |
|HH $$ HH|
|^#    #^|
|        |
|        |
)"},
    {"Geysers", 3, Role::Finale, R"(
| ^ ^^ ^ |
| # ## # |
|        |
|R  xx  R|
|^#    #^|
|  #$$#  |
|        |
|        |
)"},
    {"The kraken", 3, Role::Finale, R"(
|  RRRR  |
| R^##^R |
| ##^^## |
|# x  x #|
|# #  # #|
|^ $  $ ^|
|        |
|        |
)"},
});

constexpr auto kSecondAttacks = std::to_array<battle::AttackKind>({
    {"pinch", battle::Hindrance::Handling},
    {"ink", battle::Hindrance::Veil},
    {"riptide", battle::Hindrance::Rush},
});

}  // namespace

// NOLINTNEXTLINE(bugprone-throwing-static-initialization): the compiler makes it.
constinit const GameInfo BreakoutRally::kVersion2{
    .id = "breakout",
    .rules = 2,
    .viewWidthPx = rally::kTopViewWidthPx,
    .viewHeightPx = rally::kTopViewHeightPx,
    .steers = true,
    .modeSet = {Mode::Rally, Mode::Battle},
    .tuning = {.grid = &kGrid,
               .sections = kSecondSections,
               .testsPerAct = 3,
               .speed = 830,
               .coinCharge = 8,
               .prizeCharge = 50,
               .dashTicks = 100,
               .boostPercent = 25,
               .superBoostPercent = 60},
    .attacks = kSecondAttacks,
    .battle = {.pointsPerAttack = 52, .ticksPerPercent = 104, .ticksPerThought = 2}};

}  // namespace arcade
