cmake_minimum_required(VERSION 3.25)
project(SightlineExample LANGUAGES CXX)

find_package(Sightline 1 REQUIRED)

add_executable(example main.cpp)
target_link_libraries(example PRIVATE Sightline::core)
