cmake_minimum_required(VERSION 3.25)
project(Example LANGUAGES CXX)

find_package(Rampart REQUIRED)
rampart_add_plugin(example example.cpp DEFAULTS defaults)
