#include "common/games/runner/rally/rules.hpp"

// The pictures are read as in version_1.cpp. A feather gives the jump that a road under it would.
// Any section can follow any other, because every way through one is back on the ground by the
// second column of the next, and no mark comes before the third. A boost can begin anywhere, so
// nothing under planks may be worse than mud, unless a jump clears them.
// A fork shows its price where it begins: a pad on the quick way, and coins on the rich one.

namespace arcade {
namespace {

using rally::Role;

constexpr auto kSecondSections = std::to_array<rally::Section>({
    {"First steps", 1, Role::Opening, R"(
|                              > > *     |
|                            ========    |
|                                        |
|                                        |
|         oo    oo       S               |
|                      ===               |
|       j X   j XX  J   ~~~    ~~        |
|########################################|
)"},
    {"Up and away", 1, Role::Opening, R"(
|                               > > *    |
|                   o         =======    |
|                       oo J             |
|                    =========           |
|          oo                            |
|                                        |
|        j X     S  ~~~~~~         ~~~   |
|########################################|
)"},
    {"First ride", 1, Role::Opening, R"(
|                      -----             |
|                    ===    -----        |
|                             oo -----   |
|                                        |
|        oo     >S                       |
|              ===                       |
|      j X  J  ooo*  j XX   j XX    ~~   |
|########################################|
)"},
    {"Light as a feather", 1, Role::Opening, R"(
|                           > > > *      |
|                         ==========     |
|                      F                 |
|                                        |
|         oo        F        oo          |
|                                        |
|       j XX     J  ~~~    j XX    ~~    |
|########################################|
)"},
    {"Crate yard", 1, Role::Test, R"(
|                             oo         |
|                                        |
|                   j     > j XX  >      |
|                 ====  ==============   |
|    oo       >j       oo                |
|            ====                        |
|  j XX   J  ooo*    j XX   j 12  j XX ~~|
|########################################|
)"},
    {"Staircase", 1, Role::Test, R"(
|                      > j XX   *        |
|                    =============  o    |
|                >j                      |
|               ====                 o   |
|           >j                           |
|          ====                          |
|       j      oo     oo     oo          |
|     ====                               |
|  J    ~~~  j XX   j 12   j XX   ~~     |
|########################################|
)"},
    {"Mud flats", 1, Role::Test, R"(
|                 o*o                    |
|                                        |
|                                        |
|    oo                       oo      o* |
|                                        |
|  J ~~~ > j 12 S ~~~~~    j XX   J ~~~  |
|########################################|
)"},
    {"Trampolines", 1, Role::Test, R"(
|       oo     o*o     oo                |
|                                        |
|                                        |
|                             oo         |
|                                        |
|  J S   >J S   >J SS  >>   j XX   j XX  |
|########################################|
)"},
    {"High road, low road", 1, Role::Test, R"(
|            >    >j     >oo>            |
|           =========   ========         |
|                                        |
|                                        |
|      >S    oo                          |
|     ====                               |
|  J  ooo* j X   j XX  j 12   j X        |
|########################################|
)"},
    {"Cable car", 1, Role::Test, R"(
|               -----                    |
|                 oo -----               |
|            j         oo -----          |
|          ===                           |
|      >J      oo j XX  * j XX  oo ~~    |
|     ===============================    |
|  j      ~~~~  XX   ~~~~  XX  ~~~~      |
|########################################|
)"},
    {"Skip the spring", 1, Role::Test, R"(
|                     oo           oo    |
|                                        |
|              o  o*j XX  ~~~    j X     |
|             o =====================    |
|    oo      o                           |
|                                        |
|  j XX   J S    >>    >   j XX   >      |
|########################################|
)"},
    {"Toll gates", 1, Role::Test, R"(
|                                > > *   |
|                              ======    |
|                                        |
|                                        |
|    oo     oo    oo       S             |
|                        ===             |
|  j XX   k W   k W   J   ~~~    ~~      |
|########################################|
)"},
    {"Let go", 1, Role::Test, R"(
|               -----                    |
|            ===     ----                |
|                      oo-----           |
|                                        |
|       >S   oo                          |
|      ===                               |
|   J  ooo*j XX   j XX  j XX ~~       >  |
|########################################|
)"},
    {"Downstairs", 1, Role::Test, R"(
|                 oo                     |
|                                        |
|              >j 12                     |
|            ==========                  |
|       o J              o>oo            |
|       ====            =====            |
|                                   oo   |
|                                        |
|   S    ~~~~  j XX   j 12 ~~     j XX   |
|########################################|
)"},
    {"Stepping stones", 1, Role::Test, R"(
|                      >j    >o          |
|                     ===   ===          |
|           >j    >j                     |
|          ===   ===                     |
|      >j      oo                        |
|     ====                               |
|  J  ooo*   j 12   j XX   j X ~~        |
|########################################|
)"},
    {"Double bounce", 1, Role::Test, R"(
|                          *oo---        |
|                        =====  o---     |
|                                        |
|                                        |
|                  > S                   |
|               =======                  |
|    oo                                  |
|                                        |
|  j XX   J S >SS    ~~~     j XX  j 12  |
|########################################|
)"},
    {"Loading bay", 1, Role::Test, R"(
|                                oo      |
|                                        |
|                     > j XX  >j 12  >   |
|                    =================   |
|    oo        o  J       *     oo       |
|            ========                    |
|  j XX   j   XXXX      ~~~   j 12  j X  |
|########################################|
)"},
    {"Washing lines", 1, Role::Test, R"(
|                    oo                  |
|             ------   ----              |
|                  j       ----          |
|          >j                            |
|          ===                           |
|      >j             oo                 |
|     ====                               |
|  J  ooo*   j XX   j XX  j 12 ~~     >  |
|########################################|
)"},
    {"Boardwalk", 1, Role::Test, R"(
|                     >j XX  > oo *      |
|                  :::::::::::::::::     |
|               J        oo              |
|            :::::::::::::::::::::       |
|    oo                                  |
|                                        |
|  j XX  S   ~~~   ~~~   ~~~    ~~~      |
|########################################|
)"},
    {"Piggy bank", 1, Role::Test, R"(
|                 -----                  |
|               ===    ----              |
|                          ----          |
|                                        |
|    oo     >S                           |
|          ===                           |
|  j XX  J  ooo*o j XX ~~ j XX  o      > |
|########################################|
)"},
    {"Low fliers", 2, Role::Opening, R"(
|                             > VV *     |
|                           =========    |
|                                        |
|                                        |
|          oo           S                |
|                     ===                |
|    VV  j 12   VV J   ~~~    VVV        |
|########################################|
)"},
    {"Featherweight", 2, Role::Opening, R"(
|                                >> *    |
|                               =====    |
|                             F          |
|              oo                        |
|    oo      F             F             |
|                                        |
|  j      j          VV J  ~~~     j XX  |
|####   ####     ########################|
)"},
    {"Rope bridges", 2, Role::Opening, R"(
|                               >> *     |
|                              ::::::    |
|                                        |
|                                        |
|                          S             |
|                        ===             |
|  j ooo  j ooo   VVV J   ~~     ~~      |
|####:::####:::##########################|
)"},
    {"Switchback", 2, Role::Opening, R"(
|              > VVV *                   |
|            =========                   |
|          F                      > > >  |
|                               ======   |
|       j       oo           j      oo   |
|     ====                 ====          |
|  J     VVV  j XX       J  ~~~   j      |
|###################################   ##|
)"},
    {"Feather ladder", 2, Role::Test, R"(
|                      VV                |
|                ----                    |
|             ===    ---                 |
|           F         oo---              |
|                        oo---           |
|        F                               |
|                                        |
|     F           oo                     |
|                                        |
|  J ooo*   VV  j       j XX  ~~     >   |
|#################   ####################|
)"},
    {"Rotten boards", 2, Role::Test, R"(
|                         VV             |
|                       > > > *          |
|                     :::::::::          |
|               oo J   oo                |
|            ::::::::::::::::            |
|    oo                             oo   |
|                                        |
|  j XX  S    ~~   ~~~   ~~~      j      |
|###################################   ##|
)"},
    {"Boards or barricade", 2, Role::Test, R"(
|                             VV         |
|                         oo * oo        |
|                       ::::::::::::     |
|                  o j                   |
|                 =====                  |
|    oo        oj                        |
|             ===== W                    |
|  j       k     W  W  >      ~~  >      |
|####   #################################|
)"},
    {"The gorge", 2, Role::Test, R"(
|                       oo               |
|                                        |
|                   *oj      o>          |
|                  ======  ====          |
|               J -----                  |
|            =====     -----             |
|                           -----        |
|                                        |
|   VV   S                          j X  |
|###########                   ##########|
)"},
    {"Vulture roost", 2, Role::Test, R"(
|                       >  VVV >  V *    |
|                     ===============    |
|            > VV  j                     |
|          ===========                   |
|       j      oo           oo           |
|     ====                               |
|  J     VV  j XX    VVV  j       VV ~~  |
|###########################  ###########|
)"},
    {"Duck and leap", 2, Role::Test, R"(
|                                **      |
|                                        |
|                                        |
|                              F         |
|          oo          oo                |
|                                        |
|    VV  j       VV  j XX  >J  ~~~       |
|##########  ############################|
)"},
    {"Islands", 2, Role::Test, R"(
|                           VV           |
|                    >j    >oo>          |
|                   ====  ======         |
|                F                       |
|                                        |
|       j    >J ooo*j     oo             |
|     ====  ==========  =======          |
|  j                                     |
|####                        ############|
)"},
    {"Sky hook", 2, Role::Test, R"(
|             ---   VV                   |
|                ---                     |
|           F       ---  VV              |
|                      ---               |
|                       oo---            |
|                            ---         |
|                                        |
|      >S  oo          oo                |
|     ===                                |
|  J ooo*j       VV  j 12  j     ~~      |
|##########  ################   #########|
)"},
    {"Under the flock", 2, Role::Test, R"(
|                       j X   > VV >     |
|                  ==================    |
|                                        |
|                                        |
|    oo       >S  VVVVV                  |
|            ===                         |
|  j XX   J   ooo ~~ *   j       VV  j X |
|##########################  ############|
)"},
    {"Trapdoor", 2, Role::Test, R"(
|                       o*               |
|                                        |
|                 o   J ~~~  >           |
|             ==:::::=========           |
|    oo                                  |
|                         VV             |
|  j      S     > > * >             VV   |
|####   #################################|
)"},
    {"Nest egg", 2, Role::Test, R"(
|                           *o*          |
|                         =======        |
|                       F                |
|                                        |
|                 >  j X    >  VV  > >   |
|               ======================   |
|            j     oo          oo        |
|          ====                          |
|   VV  J    ~~  j       VV  j 12    VV  |
|##################  ####################|
)"},
    {"Chimney", 2, Role::Test, R"(
|                     *oo---             |
|                     ===   ---          |
|                  F           ---       |
|                                 ---    |
|               J --                     |
|             ====  --                   |
|    oo               --          oo     |
|                                        |
|  j 12   S               > VV  j XX     |
|############          ##################|
)"},
    {"Perches", 2, Role::Test, R"(
|                    oo                  |
|                                        |
|                 >j    >  >             |
|                ====  ======            |
|           > j                          |
|          =====                         |
|      >j           oo                   |
|     ====                               |
|  J  ooo*   VVV  j      j XX ~~      VV |
|###################   ##################|
)"},
    {"Bird on a wire", 2, Role::Test, R"(
|                     oo      oo         |
|                                        |
|               ----------------------   |
|            ===    j       j            |
|    oo                V       V         |
|                                        |
|  j 12  S       ~~  VV  oo  ~~~         |
|########################################|
)"},
    {"Side door", 2, Role::Test, R"(
|                 oo   o*o    oo         |
|                                        |
|               j X  J ~~~  j XX  >>     |
|             ======================     |
|              W  W                      |
|              W  W                      |
|   VV  K S    W >W  >  >       VVV      |
|########################################|
)"},
    {"Bowling alley", 3, Role::Opening, R"(
|                        VV              |
|                    > >oo > >           |
|                  ============          |
|                                        |
|                                        |
|    oo       >S    oo                   |
|            ===                         |
|  j B    J  ooo* j B   j  B j XX        |
|########################################|
)"},
    {"Ambush", 3, Role::Opening, R"(
|                                >*>     |
|                               =====    |
|                             F          |
|                                        |
|    oo         oo         F             |
|                                        |
|  j B     VV j     k W  J ~~~     VVV   |
|###############  #######################|
)"},
    {"Burnt bridge", 3, Role::Opening, R"(
|                           VV           |
|                         > > *          |
|                       ::::::::         |
|                                        |
|                                        |
|          oo       S                    |
|                 ===                    |
|  j     j B   J    ~~~   ~~~       j XX |
|####:::#################################|
)"},
    {"Over the wall", 3, Role::Opening, R"(
|                                > VV *  |
|                              ========  |
|                            F           |
|              oo                        |
|    oo      F  W         F              |
|               W                        |
|  j B    k     W    > J  ~~~      j     |
|####################################   #|
)"},
    {"Top of the mesa", 3, Role::Test, R"(
|              j B   > VV >>             |
|           ==================           |
|                                        |
|                                        |
|      >S   oo    oo                     |
|     ===                                |
|  J  ooo*j XX  j       j B  ~~       >  |
|#################   ####################|
)"},
    {"The stockade", 3, Role::Test, R"(
|                     o*                 |
|                                        |
|                 ooJ ~~~  > >           |
|              ================          |
|    oo         W  W  W                  |
|               W  W  W                  |
|  j B   K S    W  W  W   >         j B  |
|########################################|
)"},
    {"Battering ram", 3, Role::Test, R"(
|                oo    oo    oo          |
|                                        |
|             >k W   k W   k W   > >     |
|           =========================    |
|                                        |
|                                        |
|       S  oo          oo      oo        |
|     ===                                |
|  J     j B     VV  j       j B    ~~   |
|######################   ###############|
)"},
    {"Rolling stairs", 3, Role::Test, R"(
|                              > > *     |
|                            ========    |
|                   >j B  j              |
|                 =========              |
|        j B   J  oo          oo    oo   |
|     ===============                    |
|  j                        j B   j XX   |
|#####              #####################|
)"},
    {"Thin air", 3, Role::Test, R"(
|                                >>*     |
|                               =====    |
|                             F          |
|            oo  oo                      |
|          F   F           F             |
|                                        |
|   VV  j               J  ~~~     j B   |
|#########        #######################|
)"},
    {"Mind the gap", 3, Role::Test, R"(
|                      *                 |
|                                        |
|               -----   ----             |
|            ===    j       ----         |
|    oo                                  |
|                                        |
|  j B   S                          j 12 |
|###########                    #########|
)"},
    {"Mine shaft", 3, Role::Test, R"(
|                       j B   > > > oo   |
|                    ================    |
|                 j                      |
|               ===                      |
|           >J  oo j B    *  VV  oo      |
|          ===========================   |
|      >j  oo    oo          oo   *      |
|     ====                               |
|  J  oo j B   j XX    VV  j B    ~~~    |
|########################################|
)"},
    {"Knife edge", 3, Role::Test, R"(
|                      >j    >o          |
|                      ==    ==          |
|           >j    >j                     |
|           ==    ==                     |
|      >j            oo                  |
|     ===                                |
|  J ooo*VV  j B    j       j B          |
|#####################   ################|
)"},
    {"Pinball", 3, Role::Test, R"(
|                           > j B   *    |
|                         ===========    |
|                    ooJ  --             |
|                   ======  --           |
|               oo            --         |
|                               --       |
|    oo        SS                        |
|             ====            ===        |
|  j XX  S                           j B |
|##########                      ########|
)"},
    {"Eagle's dive", 3, Role::Test, R"(
|                  VV                    |
|              ----      VV              |
|           ===    ----                  |
|                    oo----              |
|                          ----          |
|      >S   oo                           |
|     ===                                |
|  J  ooo*j B    VV  ~~ j XX  ~~   >  VV |
|########################################|
)"},
    {"Bank vault", 3, Role::Test, R"(
|                     oo  >              |
|                 ============           |
|            > k     W * * W      >VV>   |
|          ===========================   |
|       j  oo    oo          oo          |
|     ====                               |
|  J     j XX  j B    VVV  j       j B   |
|############################   #########|
)"},
    {"Treasure stairs", 3, Role::Test, R"(
|                              VV        |
|                          o*o           |
|                        ::::::::::      |
|                 oo   j                 |
|               :::::::::                |
|    oo      oj                          |
|           ====                         |
|  j B   j   >  >  ~~  >   ~~   >  >     |
|########################################|
)"},
    {"Landslide", 3, Role::Finale, R"(
|                     j B   >j B  > >    |
|                  ==================    |
|                                        |
|                                        |
|    oo       >S    oo    oo             |
|            ===                         |
|  j B    J    oo j B   j XX  j B   j B  |
|########################################|
)"},
    {"Leap of faith", 3, Role::Finale, R"(
|                           >>---        |
|                          ===   ---     |
|                       F           ---  |
|                                        |
|                                        |
|                                        |
|                                        |
|    oo             S                    |
|                 ===                    |
|  j B     VV  J   ~~~   j XX   S        |
|#################################     ##|
)"},
    {"Home wire", 3, Role::Finale, R"(
|                           VV           |
|                    -----        VV     |
|                         -----          |
|                  j           -----     |
|                ===                -----|
|    oo      >j      oo                  |
|           ====                         |
|  j B   J  ooo*  j       VVV  j B   ~~~ |
|###################   ##################|
)"},
    {"Gatecrasher", 3, Role::Finale, R"(
|                  > j B  > VVV > j B    |
|                ========================|
|             F                          |
|                                        |
|    oo     F       oo    oo             |
|                                        |
|  j     J  ~~~   k W   k W   k W   k W  |
|####   #################################|
)"},
});

}  // namespace

// NOLINTNEXTLINE(bugprone-throwing-static-initialization): the compiler makes it.
constinit const GameInfo RunnerRally::kVersion2{
    .id = "runner",
    .rules = 2,
    .viewWidthPx = rally::kSideViewPx,
    .viewHeightPx = rally::kSideViewPx,
    .steers = true,
    .modeSet = {Mode::Rally, Mode::Battle},
    .tuning = {.grid = &kGrid,
               .sections = kSecondSections,
               .testsPerAct = 3,
               .speed = 4600,
               .coinCharge = 10,
               .prizeCharge = 40,
               .dashTicks = 40,
               .boostPercent = 50,
               .superBoostPercent = 90},
    .attacks = kAttacks,
    .battle = {.pointsPerAttack = 62, .ticksPerPercent = 130}};

}  // namespace arcade
