arcade_program(arcade-replay INSTALL SOURCES main.cpp stepper.cpp
  LINK arcade_courses arcade_link arcade_cli arcade_json)
