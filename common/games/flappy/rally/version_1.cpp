#include "common/games/flappy/rally/rules.hpp"

// A tile is 40 pixels square, and `kLegend` names the tiles. The seed may turn a picture upside
// down. A gap of five tiles is easy, and one of three is hard. Keep waypoints about eight apart.

namespace arcade {
namespace {

using rally::Role;

constexpr auto kSections = std::to_array<rally::Section>({
    {"First flight", 1, Role::Opening, R"(
|              #                #    |
|              #                #    |
|              #                     |
|                               O o  |
|                      O o           |
|                               #    |
|              . o     .             |
|                                    |
|                               .    |
|                                    |
|              #                     |
|              #                #    |
|              #                #    |
)"},
    {"High and low", 1, Role::Test, R"(
|     #        #        #       #    |
|     #        #        #       #    |
|              #                #    |
|     O o               O o     #    |
|              O o                   |
|     #                 #            |
|              #                . o  |
|                                    |
|     .                 .            |
|              .                #    |
|                               #    |
|     #                 #       #    |
|     #        #        #       #    |
)"},
    {"Staircase", 1, Role::Test, R"(
|     #        #                #    |
|     #                         #    |
|                               #    |
|              .                     |
|     .                .        O o  |
|                                    |
|              #       O o      #    |
|     #                              |
|              O o                   |
|     O o                       .    |
|              #                     |
|     #        #                     |
|     #        #                #    |
)"},
    {"The grove", 1, Role::Test, R"(
|     #                #        #    |
|     #                         #    |
|     #                O o           |
|     #       O o               O o  |
|                      #             |
|                               #    |
|     . o     .                      |
|                      .             |
|                               .    |
|     #                              |
|     #       #        #             |
|     #       #        #        #    |
|     #       #        #        #    |
)"},
    {"Ring road", 1, Role::Test, R"(
|              #       #        #    |
|              #       #        #    |
|                      #        #    |
|                               #    |
|              .                     |
|     .                .             |
|                               . o  |
|              #                     |
|     O o              O o           |
|              O o              #    |
|                               #    |
|              #                #    |
|              #                #    |
)"},
    {"Weaving", 1, Role::Test, R"(
|     #        #        #       #    |
|     #        #                #    |
|              #                     |
|     O o      #        .            |
|                               .    |
|     #                              |
|              . o      #            |
|                               #    |
|     .                 O o          |
|              #                O o  |
|              #        #            |
|     #        #        #       #    |
|     #        #        #       #    |
)"},
    {"Double door", 1, Role::Test, R"(
|     #       #        #        #    |
|     #       #        #        #    |
|                      #             |
|                               O o  |
|     .       .                      |
|                               #    |
|                      .             |
|     #       #                      |
|                      O o      .    |
|     O o     O o                    |
|                                    |
|     #       #                 #    |
|     #       #                 #    |
)"},
    {"Wind and gates", 2, Role::Opening, R"(
|                               #    |
|                      vvv      #    |
|                      vvv           |
|               O o>>> vvv           |
|                 >>>> vvv      .    |
|                      vvv           |
|      M o ^^^^ .                    |
|          ^^^^                 #    |
|          ^^^^                      |
|          ^^^^                 O o  |
|          ^^^^                      |
|                               #    |
|                               #    |
)"},
    {"Sliding doors", 2, Role::Test, R"(
|              #                #    |
|              #                     |
|                                    |
|              O o              .    |
|                                    |
|              #        M o          |
|     M o                       #    |
|                                    |
|              .                O o  |
|                                    |
|                               #    |
|              #                #    |
|              #                #    |
)"},
    {"Thermals", 2, Role::Test, R"(
|     #                #  vvvv  #    |
|     #                   vvvv  #    |
|                      O ovvvv  #    |
|                         vvvv       |
|     .        O o     #  vvvv  O o  |
|                                    |
|              .                #    |
|     #  ^^^^          .             |
|        ^^^^                        |
|     O o^^^^                   .    |
|        ^^^^          #             |
|     #  ^^^^          #             |
|     #                #        #    |
)"},
    {"Jet stream", 2, Role::Test, R"(
|     #        #                     |
|     #                              |
|        >>>>> O o                   |
|     O o>>>>>                       |
|              #                     |
|     #                         .    |
|                       M o          |
|              .                O o  |
|     .                              |
|                                    |
|              #                     |
|     #        #                     |
|     #        #                     |
)"},
    {"Waterfall", 2, Role::Test, R"(
|     #        #                     |
|     #  vvvv                        |
|     #  vvvv                        |
|        vvvv  .                     |
|     O ovvvv                        |
|        vvvv          .             |
|     #  vvvv  #                M o  |
|        vvvv                        |
|        vvvv  O o     O o>>>        |
|     .  vvvv             >>>        |
|              #                     |
|              #                     |
|     #        #                     |
)"},
    {"Crosswinds", 2, Role::Test, R"(
|                       #       #    |
|                               #    |
|                 vvv                |
|        ^^^      vvv   .            |
|     O o^^^   M ovvv           .    |
|        ^^^      vvv                |
|     .  ^^^      vvv   #            |
|        ^^^      vvv           #    |
|        ^^^      vvv   O o          |
|        ^^^                    O o  |
|                       #            |
|                       #       #    |
|                       #       #    |
)"},
    {"Low road", 2, Role::Test, R"(
|     #        #                #    |
|     #        #                #    |
|              #                     |
|                               O o  |
|     .                              |
|              .                #    |
|                       M o          |
|     #                              |
|              #  ^^^^          .    |
|     O o>>>>>    ^^^^               |
|        >>>>> O o^^^^               |
|     #           ^^^^          #    |
|     #        #                #    |
)"},
    {"Wasp country", 3, Role::Opening, R"(
|                       #       #    |
|              W        #       #    |
|                       #            |
|                       #       O o  |
|      .       .                     |
|                               #    |
|                       . o          |
|              O o                   |
|      O o                      .    |
|              W        #            |
|      W                #            |
|                       #       #    |
|                       #       #    |
)"},
    {"The nest", 3, Role::Test, R"(
|                               #    |
|             W                      |
|     W                              |
|             O o               .    |
|     O o                            |
|             W                      |
|     W                M o      #    |
|                                    |
|             .                 O o  |
|     .                              |
|                               #    |
|                               #    |
|                               #    |
)"},
    {"Needles", 3, Role::Test, R"(
|     #       #        #        #    |
|     #       #                 #    |
|             #                      |
|     O o              .             |
|             O o               .    |
|     #                              |
|             #        #             |
|                               #    |
|     .                O o           |
|             .                 O o  |
|                      #             |
|     #                #        #    |
|     #       #        #        #    |
)"},
    {"Storm front", 3, Role::Test, R"(
|              #                #    |
|        vvv           W        #    |
|        vvv                    #    |
|        vvv   .                     |
|        vvv           .        O o  |
|        vvv                         |
|     M ovvv   #                #    |
|        vvv           W  ^^^        |
|              O o        ^^^        |
|                      O o^^^   .    |
|              #          ^^^        |
|              #       W  ^^^        |
|              #                #    |
)"},
    {"Patrol", 3, Role::Test, R"(
|     #    W            #            |
|     #                              |
|                                    |
|              .        .            |
|     .                              |
|                               M o  |
|                  W    #            |
|     #    W                         |
|                       O o          |
|     O o      O o                   |
|                       #            |
|     #                 #            |
|     #                 #            |
)"},
    {"Clockwork", 3, Role::Test, R"(
|                      #        #    |
|             W        #        #    |
|                >>>            #    |
|             O o>>>   O o           |
|                               O o  |
|     M o              #             |
|                               #    |
|             .                      |
|                      .             |
|                               .    |
|             W                      |
|                      #             |
|                      #        #    |
)"},
    {"The gauntlet", 3, Role::Finale, R"(
|    #                    #      #   |
|    #                           #   |
|    #                               |
|                  .      .          |
|    O o                         .   |
|           M o                      |
|    #             W      #          |
|                                #   |
|                  O o    O o        |
|    .                           O o |
|                  W      #          |
|                         #      #   |
|    #                    #      #   |
)"},
    {"Eye of the storm", 3, Role::Finale, R"(
|    #                    #          |
|                         #          |
|                  W                 |
|    .                    O o        |
|              ^^  O o               |
|              ^^         #          |
|    #      M o^^  W             M o |
|              ^^                    |
|    O o       ^^         .          |
|              ^^  .                 |
|    #         ^^                    |
|    #                    #          |
|    #                    #          |
)"},
});

constexpr auto kAttacks = std::to_array<battle::AttackKind>({
    {"thorns", battle::Hindrance::Hazards},
    {"mist", battle::Hindrance::Veil},
    {"gusts", battle::Hindrance::Handling},
});

}  // namespace

// NOLINTNEXTLINE(bugprone-throwing-static-initialization): the compiler makes it.
constinit const GameInfo FlappyRally::kInfo{
    .id = "flappy",
    .viewWidthPx = rally::kSideViewPx,
    .viewHeightPx = rally::kSideViewPx,
    .steers = true,
    .modeSet = {Mode::Rally, Mode::Battle},
    .tuning = {.grid = &kGrid,
               .sections = kSections,
               .testsPerAct = 3,
               .speed = 4000,
               .coinCharge = 6,
               .prizeCharge = 20,
               .dashTicks = 26},
    .attacks = kAttacks,
    .battle = {.pointsPerAttack = 44, .ticksPerPercent = 120}};

}  // namespace arcade
