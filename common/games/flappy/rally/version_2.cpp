#include "common/games/flappy/rally/rules.hpp"

// A tile is 40 pixels square, and `kLegend` names the tiles. The seed may turn a picture upside
// down. A gap of five tiles is easy, and one of three is hard. Keep waypoints at most nine apart,
// and two empty tiles above and below those of the safe line.
//
// A fork shows both of its prizes at its mouth: a tailwind on one side, and a peach on the other.

namespace arcade {
namespace {

using rally::Role;

constexpr auto kSecondSections = std::to_array<rally::Section>({
    {"Morning air", 1, Role::Opening, R"(
|              #        #      #     |
|              #        #      #     |
|                                    |
|                       O o    F     |
|              O o                   |
|                                    |
|                                   O|
|            o .o      o.o    o.o    |
|                                    |
|                                    |
|              #                     |
|              #        #      #     |
|              #        #      #     |
)"},
    {"First peaches", 1, Role::Opening, R"(
|                       #            |
|                       #            |
|                       #            |
|               O       #            |
|                                o   |
|                   F           .    |
|           o o .               F    |
|                       .            |
|                               #    |
|                               #    |
|            RRRRRRR    O       #    |
|           RRRRRRRRR           #    |
|          RRRRRRRRRRR  #       #    |
)"},
    {"A fair wind", 1, Role::Opening, R"(
|             #                 #    |
|                               #    |
|              >>>>>>>>         #    |
|             ,>>>>>>>>O        #    |
|              >>>>>>>>         #    |
|              RRRRRRRRR             |
|                               F    |
|                               .    |
|             .o o o o .         o   |
|            F                       |
|                   F                |
|                                    |
|             #                      |
)"},
    {"Over or under", 1, Role::Test, R"(
|          #           #         #   |
|                                #   |
|              o         F       #   |
|       .Fo  o  o. o  o   .          |
|                   F                |
|                               o.o  |
|        RRRRRRRRRRRRRRRRRR          |
|        RRRRRRRRRRRRRRRRRRR         |
|                                    |
|         >>>>>>>>>>>>>>>>       F   |
|       , >>>>>>>O>>>>>>>>,          |
|         >>>>>>>>>>>>>>>>       #   |
|       #                        #   |
)"},
    {"Slalom", 1, Role::Test, R"(
|            #             #         |
|            #             #         |
|            #             #         |
|      o     #       o     #         |
|     .      #      .      #         |
|     O o    #      F      #       o |
|                                 .  |
|     #      O o    #      O o    O  |
|     #      .      #      .         |
|     #       o     #       o     #  |
|     #             #             #  |
|     #             #             #  |
|     #             #             #  |
)"},
    {"Stepping stones", 1, Role::Test, R"(
|              #                 #   |
|              #                 #   |
|              #                 #   |
|       o      #        o            |
|     .       RRRR    .  .           |
|     O o     RRR     O o,      o.o  |
|                                    |
|    RRRR     F o     RRRR           |
|    RRR              RRR            |
|     #       . o      #         O   |
|     #                #             |
|     #                #         #   |
|     #                #         #   |
)"},
    {"The burrow", 1, Role::Test, R"(
|      RRRRRRRRRRRRRRRRRRRRR      #  |
|      RRRRRRRRRRRRRRRRRRRRR      #  |
|      RRRRRRRRRRRRRRR            #  |
|            RRRRRR                  |
|                       O            |
|          O          . ..o.     o.o |
|      .  ..o     O.o                |
|            .o . .                  |
|                                    |
|                     RRRRRR      F  |
|      RRRRRR      RRRRRRRRR         |
|      RRRRRRRRRRRRRRRRRRRRR      #  |
|      RRRRRRRRRRRRRRRRRRRRR      #  |
)"},
    {"Drum roll", 1, Role::Test, R"(
|    #           #                #  |
|                      F          #  |
|       F o    o    o    o           |
|   o.o      .       .     .         |
|                                o.o |
|                                    |
|    #     D      D      D           |
|    #                               |
|                                 O  |
|    O                               |
|            O       O     O      #  |
|    #                            #  |
|    #           #                #  |
)"},
    {"Peach orchard", 1, Role::Test, R"(
|     #     #           #        #   |
|     #     #           #        #   |
|                                #   |
|        F  o           F        #   |
|    o.o      .o  F  .o    .     #   |
|                                #   |
|                                    |
|     #   RRRRRRRRRRRRRRRRR      F   |
|     #                          .   |
|         >>>>>>>>>>>             o  |
|     O   >>>>O>>>>>>,     ,         |
|         >>>>>>>>>>>                |
|     #                              |
)"},
    {"Staircase", 1, Role::Test, R"(
|     #      #             #      #  |
|     #      #      O             #  |
|     #                              |
|     #      F            o.o        |
|                                o.o |
|     O            o.o               |
|                                    |
|           o.o            O         |
|                   #             O  |
|    o.o            #      #         |
|            #      #      #      #  |
|            #      #      #      #  |
|     #      #      #      #      #  |
)"},
    {"Two hills", 1, Role::Test, R"(
|         #     RRRRRRRRRRRRRRRRR    |
|                RRRRRRRRRRRRRRR     |
|                 RRRRRRRRRRRRR      |
|       . o .      RRRRRRRRRRR       |
|                   RRRRRRRRR        |
|       O o O        RRRRRRR       o |
|                                 .  |
|       RRRRR        O o  F       O  |
|      RRRRRRR                       |
|     RRRRRRRRR      . oo .       #  |
|    RRRRRRRRRRR                  #  |
|   RRRRRRRRRRRRR                 #  |
|  RRRRRRRRRRRRRRR      #         #  |
)"},
    {"The short cut", 1, Role::Test, R"(
|          #                    #    |
|                               #    |
|          F                    #    |
|      .     o .o  o  o .            |
|                  F                 |
|                              o.o   |
|                  #                 |
|       RRRRRRRRRRRRRRRR             |
|       RRRRRRRRRRRRRRRR             |
|       >>>>>>>>>>>>>>>>        F    |
|      ,>>>>>>>O>>>>>>>>,            |
|       >>>>>>>>>>>>>>>>        #    |
|       RRRRRRRRRRRRRRRR        #    |
)"},
    {"The arch", 1, Role::Test, R"(
|     #      >>>>>>>>>         #     |
|     #     ,>>>>O>>>>O        #     |
|            >>>>>>>>>         #     |
|     O                        #     |
|           RRRRRRRRRRR        #     |
|           RRRRRRRRRR               |
|           RRRRRRRRR          F     |
|    o.o                       .     |
|                               o    |
|           .o o . o o.              |
|     #    F       F                 |
|     #                              |
|     #       #                      |
)"},
    {"Keyholes", 1, Role::Test, R"(
|     #        #        #        #   |
|                                #   |
|          F        o                |
|    o.o  o   o.o  F   o.o       F   |
|                                    |
|                                #   |
|     #        #        #            |
|     #                 #            |
|              O                o.o  |
|     O                 O            |
|              #                     |
|     #        #        #        #   |
|     #        #        #        #   |
)"},
    {"Coin wave", 1, Role::Test, R"(
|    #                           #   |
|    #                           #   |
|    #      o oo                 #   |
|         oo .  o     ooo            |
|      F o       o  .o   o.          |
|    .  o         oo            o.o  |
|            #                       |
|            #      #     #          |
|    #       #      #     #          |
|      >>>>>>>>>>>>>             F   |
|    O >>>>>>O>>>>>>,     O          |
|      >>>>>>>>>>>>>             #   |
|    #                           #   |
)"},
    {"Hanging garden", 1, Role::Test, R"(
|    RRRRRRRRRRRRRRRRRRRRRR          |
|      #       #       #             |
|      #       #       #         o   |
|      #       #       #        .    |
|      #   F   #   F   #        F    |
|              #                     |
|      O o             O o      #    |
|      .       O o     .        #    |
|       o      .        o       #    |
|               o               #    |
|                               #    |
|      #               #        #    |
|      #               #        #    |
)"},
    {"Autumn breeze", 2, Role::Opening, R"(
|                       #        #   |
|                       #        #   |
|                >>>>>>>         #   |
|               O>>>>>>>O        #   |
|                >>>>>>>         #   |
|                       #            |
|      M o ^^^^                  F   |
|          ^^^^ .                .   |
|          ^^^^  o o o  . F       o  |
|          ^^^^     F                |
|          ^^^^                      |
|          ^^^^         #            |
|                       #            |
)"},
    {"A passing shower", 2, Role::Opening, R"(
|     #    ~~~~~~~~~~~~          #   |
|     #    ~~~~~~~~~~~~          #   |
|     #    ~~~~~~F~~~~~          #   |
|        F ~~~~~~~~~F~~              |
|           ~~~~~~~~~~           F   |
|                                    |
|     .        .o      o.            |
|                                    |
|                               o.o  |
|     O        O o      O o          |
|                                    |
|     #                          #   |
|     #                          #   |
)"},
    {"Paper doors", 2, Role::Opening, R"(
|      #        #       #        #   |
|      #        #       #        #   |
|                                #   |
|                                #   |
|     o.o      o.o     o.o       #   |
|                                    |
|                                O   |
|                                .   |
|      O o      F       O o       o  |
|                                    |
|      #        X       X            |
|      #        X   o   X            |
|      #        X       X            |
)"},
    {"Thermals", 2, Role::Test, R"(
|    #                   #        #  |
|    #            vvvv   #        #  |
|    #  ^^^^    o vvvv   #           |
|       ^^^^   .  vvvv   #           |
|    O  ^^O^   F  vvvv   #       o.o |
|       ^^.^      vvvv   #           |
|       ^^^^   #  vvvv   # ^^^       |
|       ^^^^   #  vvvv     ^^^       |
|   o.o ^^^^   #  vvvv   O ^^^    O  |
|       ^^^^   #  vvvv   . ^^^       |
|       ^^^^   #          o^^^    #  |
|    #  ^^^^   #           ^^^    #  |
|    #         #                  #  |
)"},
    {"Jet stream", 2, Role::Test, R"(
|     #       #      #           #   |
|     #       #      #           #   |
|                                #   |
|       F        F      F        #   |
|     .  o  o .o  o  .  o  .     #   |
|                                #   |
|                                    |
|     #    RRRRRRRRRRRRR         F   |
|     #                          .   |
|       >>>>>>>>>>>>>>>>>>>       o  |
|     O >>>>>>,>>>>>>O>>>>>,         |
|       >>>>>>>>>>>>>>>>>>>          |
|     #                              |
)"},
    {"Sliding doors", 2, Role::Test, R"(
|                        #           |
|                        #           |
|                                    |
|                  O     F           |
|              Moo                   |
|                        #       M O |
|                  .                 |
|     M O                            |
|                       o.o          |
|                                    |
|                                    |
|                        #           |
|                        #           |
)"},
    {"Waterfall", 2, Role::Test, R"(
|    #                RRRRRRR        |
|              vvvv   RRRRRRR        |
|              vvvv   RRRRRRR        |
|   o.o        vvvv   RRRRRRR        |
|        . o . vvvv   RRRRRRR        |
|        ,   O vvvv   RRRRRRR      o |
|              vvvv               .  |
|    O         vvvv   F o o O     O  |
|        RRRRRRvvvv                  |
|    #   RRRRRRvvvv   .o  o .     #  |
|    #   RRRRRRvvvv               #  |
|    #   RRRRRR                   #  |
|    #   RRRRRR          #        #  |
)"},
    {"Cloudburst", 2, Role::Test, R"(
|    #            #              #   |
|    #     ~~~~~~~~~~~~~~~       #   |
|    #    ~~~~~~~~~~~~~~~~~      #   |
|    #    ~~~~~~~~F~~o~~~~~          |
|        F~~~~o~o~~~~~~F~~~          |
|         ~~~~~~~~~~~~~~~~~     o.o  |
|   o.o   ~~~~~~~~~~~~~~~~~          |
|            .      .     .          |
|                                    |
|         >>>>>>>>>>             F   |
|    O    >>>O>>>>>>,     O          |
|         >>>>>>>>>>             #   |
|    #                           #   |
)"},
    {"The toll gate", 2, Role::Test, R"(
|    #                           #   |
|           O o   O o    O       #   |
|                                    |
|   o.o     .  o  .  o   .       O   |
|                                    |
|                                    |
|    #      RRRRRRRRRRRRRR           |
|           X>>>>>>>>>>>>>      o.o  |
|    F      X>>>>>>>>>>>>>           |
|           X>>>>>>>>>>>>>           |
|    #      X>>>>>>>>>>>>>       #   |
|    #      RRRRRRRRRRRRRR       #   |
|    #      RRRRRRRRRRRRRR       #   |
)"},
    {"Chimney", 2, Role::Test, R"(
|     RRRRRRRRRRRRRRRRRRRRRRRR     # |
|     RRRRRRRRRRRRRRRRRR             |
|     RRRRRRRRRRRRRRR                |
|     RRRRRRRRRRRR    ^^  O o        |
|     RRRRRRRRR    ^^ ^^.o.. .    o.o|
|     RRRRRR    ^^ ^^.^^             |
|            ^^ ^^.^^                |
|          O ^^.^^                   |
|       O   .^^         RRRRRR     F |
|     .o.. .         RRRRRRRRR       |
|                 RRRRRRRRRRRR     # |
|              RRRRRRRRRRRRRRR     # |
|           RRRRRRRRRRRRRRRRRR     # |
)"},
    {"Archipelago", 2, Role::Test, R"(
|         #        #             #   |
|                                #   |
|      F        F                #   |
|     .     o .     o . F  .         |
|                                    |
|                               o.o  |
|     RRRR    RRRR    RRRR           |
|     RRRRR   RRRRR   RRRRR          |
|                                    |
|      >>>>>>>>>>>>>>>           F   |
|     ,>>>>>>>O>>>>>>>O    ,         |
|      >>>>>>>>>>>>>>>           #   |
|             #                  #   |
)"},
    {"Drums in the rain", 2, Role::Test, R"(
|    #           #                #  |
|    #                            #  |
|            O      O     F       #  |
|    O                               |
|                                 O  |
|    #           #                   |
|    #      D    #    D              |
|                                    |
|                                o.o |
|   o.o      .      .     .          |
|                                    |
|         ~F~~~~~F~~~~~F~         #  |
|    #    ~~~~~~~~~~~~~~~         #  |
)"},
    {"Crosswinds", 2, Role::Test, R"(
|    #                  #         #  |
|    #                  #  vvv    #  |
|    # vvv       ^^^       vvv       |
|      vvv       ^^^       vvv    O  |
|      vvv       ^^^   o.o vvv       |
|   o.ovvv       ^^^       vvv       |
|      vvv    M O^^^       vvv       |
|      vvv       ^^^       vvv   o.o |
|      vvv       ^^^    F  vvv       |
|    O vvv       ^^^       vvv       |
|      vvv       ^^^    #         #  |
|    #                  #         #  |
|    #                  #         #  |
)"},
    {"Upstairs, downstairs", 2, Role::Test, R"(
|           #           #          # |
|           #           #          # |
|              o  F  o             # |
|     O     F           F   ,        |
|                 #                O |
|                 #                . |
|      RRRRRRRRRRRRRRRRRRRRR        o|
|                                    |
|                                    |
|     .     .     .     .   .        |
|                                    |
|        >>>>>>>>>>>>>>>>>           |
|        >>>>>>>>>>>>>>>>>           |
)"},
    {"Eye of the needle", 2, Role::Test, R"(
|               #             #      |
|                             #      |
|         F                          |
|        . o o . o o .               |
|                 F          o.o     |
|                                    |
|         RRRRRRRRRRR                |
|         RRRRRRRRRRR         #      |
|         >>>>>>>>>>>                |
|        ,>>>>>O>>>>>O        F o    |
|         >>>>>>>>>>>                |
|         RRRRRRRRRRR         #      |
|         RRRRRRRRRRR         #      |
)"},
    {"Between the showers", 2, Role::Test, R"(
|               #                    |
|    ~~~~~               ~~~~        |
|   ~~~~~~~             ~~~~~~       |
|   ~~~~F~~     . o     ~~~F~~       |
|   ~~~~~~~             ~~~~~~     o |
|               O o      #        .  |
|                                 F  |
|     O o       #        O           |
|              ~~~~~              #  |
|     . o     ~~~~F~~    . o      #  |
|             ~~~~~~~             #  |
|             ~~~~~~~             #  |
|     #                           #  |
)"},
    {"Paper chase", 2, Role::Test, R"(
|      #       #       #             |
|                                    |
|                                    |
|     o.o     o.o     o.o            |
|                                    |
|                               M O  |
|                                    |
|      O o     F       O o           |
|                                    |
|      #       #       #             |
|      X       X       X             |
|      X   o   X   o   X             |
|      X       X       X             |
)"},
    {"Wasp country", 3, Role::Opening, R"(
|                       #        #   |
|              W                 #   |
|      W                O o          |
|              F                     |
|                               o.o  |
|              .o                    |
|      .o              o.o           |
|                                    |
|      O o     W                 O   |
|                       #            |
|      W                #        #   |
|                       #        #   |
|                       #        #   |
)"},
    {"Nightfall", 3, Role::Opening, R"(
|              RRRRRRRRRRRRR         |
|         W     RRRRRRRRRRR          |
|                RRRRRRRRR           |
|                 RRRRRRR          o |
|                                 .  |
|         .o         F    O o     O  |
|              .                     |
|         O o        . o  .       #  |
|                                 #  |
|      RRRRRRR                    #  |
|     RRRRRRRRR                   #  |
|    RRRRRRRRRRR     W            #  |
|   RRRRRRRRRRRRR                 #  |
)"},
    {"Lone sentries", 3, Role::Opening, R"(
|               W                #   |
|                                #   |
|       F                            |
|      . o    F . o  F o .           |
|                               o.o  |
|                                    |
|      W        W        W           |
|                                #   |
|       >>>>>>>>>>>>>>>>>            |
|      ,>>>>>>>>O>>>>>>>>O       F   |
|       >>>>>>>>>>>>>>>>>            |
|                                #   |
|               #                #   |
)"},
    {"The nest", 3, Role::Test, R"(
|    #                     W      #  |
|            >>>>>>>>>            #  |
|    O      ,>>>>O>>>>,           #  |
|            >>>>>>>>>     O      #  |
|    #                            #  |
|    #       RRRRRRRRR     W         |
|                W                F  |
|                                 .  |
|    .                     .       o |
|           . F  . F  .              |
|                       F            |
|    #                               |
|    #      W         W              |
)"},
    {"Needles", 3, Role::Test, R"(
|     #      #      #      #      #  |
|     #      #                    #  |
|            #      F                |
|     O                   o.o        |
|            O      #            o.o |
|     #                              |
|            #                       |
|                  o.o     O         |
|    o.o                          O  |
|           o.o            #         |
|                   #      #      #  |
|     #             #      #      #  |
|     #      #      #      #      #  |
)"},
    {"Giant slalom", 3, Role::Test, R"(
|    W        #        W        #    |
|             #                 #    |
|     o       #         o       #    |
|    .        #        .        #    |
|    O o      #        F        #    |
|             #                 #    |
|    #        #        #        #    |
|    #                 #             |
|    #        O o      #        O o  |
|    #        .        #        .    |
|    #         o       #         o   |
|    #                 #             |
|    #        W        #             |
)"},
    {"Wasp tunnel", 3, Role::Test, R"(
|     RRRRRRRRRRRRRRRRRRRRRRR     #  |
|     RRRRRRRRRRRRRRRRRRRRRRR     #  |
|         W               W       #  |
|                                    |
|         W               W          |
|                 . o            o.o |
|    .    O       F       O          |
|         . o             . o        |
|                 W                  |
|                                 O  |
|                 W                  |
|     RRRRRRRRRRRRRRRRRRRRRRR     #  |
|     RRRRRRRRRRRRRRRRRRRRRRR     #  |
)"},
    {"Storm front", 3, Role::Test, R"(
|          ~~~~~~~~~~~~~         #   |
|         ~~~~~~~~~~~~~~~W       #   |
|         ~~~~~~~~~~~~~~~        #   |
|         ~~~F~~~F~~~~F~~            |
|         ~~~~~~~~~~~~~~~W           |
|             vvv               o.o  |
|     M       vvv                    |
|           . vvv .      .           |
|                                    |
|          >>>>>>>>>>>>>         F   |
|          >O>>>>>,>>>>> O           |
|          >>>>>>>>>>>>>         #   |
|                                #   |
)"},
    {"Clockwork", 3, Role::Test, R"(
|                  W        W     #  |
|                                 #  |
|                                    |
|                                 O  |
|                      M F  O        |
|     M O                            |
|                           .        |
|             M O                o.o |
|                                    |
|                                    |
|                                 #  |
|                                 #  |
|         W                       #  |
)"},
    {"The serpent", 3, Role::Test, R"(
|     RRRRRRRRRRRRRRRRRRRRRRRR    #  |
|     RRR   RRRRRRRRRRRRRRRRRR       |
|              RRRRRRRRRRRRRRR       |
|          O      RRRRRRRRRRRR       |
|        . .         RRRRRR      o.o |
|     . o   .o   O                   |
|              . .                   |
|        RRR      .o   O   . .       |
|     RRRRRRRRR      . ..o        F  |
|     RRRRRRRRRRRR                   |
|     RRRRRRRRRRRRRRR      RRR    #  |
|     RRRRRRRRRRRRRRRRRRRRRRRR    #  |
|     RRRRRRRRRRRRRRRRRRRRRRRR    #  |
)"},
    {"Honey trap", 3, Role::Test, R"(
|    #     ~~~~    W              #  |
|    #     ~~~~         F         #  |
|        F ~~~~ o                 #  |
|          ~~~~     F                |
|           ~~           W        F  |
|    #    RRRRRRRRRRRRRRRRR          |
|    #    RRRRRRRRRRRRRRRRR          |
|          >>>>>>> >>>>>>>           |
|         O       O       O      o.o |
|    .    .       .       .          |
|                                    |
|                                 #  |
|    #        W       W           #  |
)"},
    {"War drums", 3, Role::Test, R"(
|    #             W              #  |
|                                 #  |
|        F                           |
|   o.o        .o  F   .o   .        |
|                                o.o |
|                                    |
|    #     D   W   D   W   D         |
|    #                               |
|                                 O  |
|    O         O       O    ,        |
|                                 #  |
|    #                            #  |
|    #         #       #          #  |
)"},
    {"Three doors", 3, Role::Test, R"(
|                                #   |
|              F                 #   |
|        .  o o o.o o o  .           |
|                   F                |
|                               o.o  |
|         RRRRRRRRRRRRRRR            |
|          >>>>>>>>>>>>>             |
|        , >>>>>>O>>>>>> O           |
|          >>>>>>>>>>>>>         F   |
|         RRRRRRRRRRRRRRR            |
|         X                      #   |
|         X   F   F   F          #   |
|         X                      #   |
)"},
    {"Teeth", 3, Role::Test, R"(
|   RRRRRRRRRRRRRRRRRRRRRRRRRR       |
|     #      #      #      #         |
|            #             #         |
|      o     #       o     #         |
|     .      #      .      #         |
|     O o           F      #         |
|            O o                  M  |
|     #      .      #      O         |
|     #       o     #      .         |
|     #             #       o        |
|     #      #      #                |
|     #      #      #      #         |
|   RRRRRRRRRRRRRRRRRRRRRRRRRR       |
)"},
    {"Swarm", 3, Role::Test, R"(
|                W                #  |
|     W      W             W      #  |
|                   W             #  |
|   F     F      F      F         #  |
|     .      .             .      #  |
|                   .                |
|                                 F  |
|     W      W             W      .  |
|                   W              o |
|     O>>>>>>>>>>>>>       O         |
|      >>>>>>O>>>>>>O                |
|     W                    W         |
|         W  W      W   W            |
)"},
    {"The long way round", 3, Role::Test, R"(
|                   W            #   |
|                F               #   |
|              o                 #   |
|       .  o    .  o     .       #   |
|            F       F           #   |
|                                #   |
|            #         W             |
|        RRRRRRRRRRRRRRRRR       F   |
|        RRRRRRRRRRRRRRRR        .   |
|                                 o  |
|       ,>>>>>>>O>>>>>>> ,           |
|        >>>>>>>>>>>>>>>             |
|                                    |
)"},
    {"The gauntlet", 3, Role::Finale, R"(
|     #                    #      #  |
|     #             W      #      #  |
|                                    |
|     F             O o    O      O  |
|                                    |
|     #             W      #         |
|            M o                     |
|                                o.o |
|    o.o            .     o.o        |
|                                    |
|                                 #  |
|     #             W      #      #  |
|     #                    #      #  |
)"},
    {"Eye of the storm", 3, Role::Finale, R"(
|    #     ~~~~~~~~~~~~~~~~~~~    #  |
|    #    ~~~~~~~~~~~~~~~~~~~W~   #  |
|         ~~~~~~~~~~~~~W~~~~~~~      |
|         ^^^                        |
|   o.o   ^^^                    o.o |
|         ^^^          .     .       |
|         ^^^  M                     |
|         ^^^                        |
|    F    ^^^      >>>>O     O    O  |
|         ^^^      >>>>              |
|    #     ~~~~~~~~~~~~~~~~~~~    #  |
|    #    ~~~~~~~~~~~~~~~~~~~~~   #  |
|    #    ~~~~~~~~~~~~~~~~~~~~~   #  |
)"},
    {"Grand entrance", 3, Role::Finale, R"(
|    #       #       #       #       |
|                                    |
|                                    |
|   o.o     o.o     o.o     o.o      |
|                                  . |
|                                    |
|                                    |
|    F       O       O       O     O |
|                                    |
|    #       #       #       #       |
|    #       X       X       X >>>>> |
|    #       X       X       X >>>>> |
|    #       X       X       X >>>>> |
)"},
    {"Home run", 3, Role::Finale, R"(
|                 #           #      |
|                                    |
|           F   F                    |
|          . o    .  F o  .       .  |
|                                    |
|                                    |
|     M     RRRRRRRRRRRRRRRRRRRRRRR  |
|                                    |
|            >>>>>>>>>>>>>>>>>>>>>>  |
|          O >>>>>O>>>>>>>O>>>>>>>,  |
|            >>>>>>>>>>>>>>>>>>>>>>  |
|                                    |
|                 W       W          |
)"},
});

constexpr auto kSecondAttacks = std::to_array<battle::AttackKind>({
    {"thorns", battle::Hindrance::Hazards},
    {"mist", battle::Hindrance::Veil},
    {"gusts", battle::Hindrance::Handling},
});

}  // namespace

// NOLINTNEXTLINE(bugprone-throwing-static-initialization): the compiler makes it.
constinit const GameInfo FlappyRally::kVersion2{
    .id = "flappy",
    .rules = 2,
    .viewWidthPx = rally::kSideViewPx,
    .viewHeightPx = rally::kSideViewPx,
    .steers = true,
    .modeSet = {Mode::Rally, Mode::Battle},
    .tuning = {.grid = &kGrid,
               .sections = kSecondSections,
               .testsPerAct = 3,
               .speed = 4000,
               .coinCharge = 6,
               .prizeCharge = 10,
               .dashTicks = 36,
               .boostPercent = 40,
               .superBoostPercent = 80},
    .attacks = kSecondAttacks,
    .battle = {.pointsPerAttack = 54, .ticksPerPercent = 120}};

}  // namespace arcade
