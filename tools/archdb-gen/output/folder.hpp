// A data folder: one file for each processor, and schema.json.
#pragma once

#include <functional>
#include <string>

namespace archdb::gen {

/// Gives the text of a processor's file. It is called from several threads at once.
using FileMaker = std::function<std::string(const std::string& processor)>;

/// Writes the whole folder. No file is touched until all have been made.
void writeFolder(const std::string& folder, const FileMaker& make);

/// Prints a line for each file that is not as writeFolder would leave it. Returns whether there was none.
bool checkFolder(const std::string& folder, const FileMaker& make);

} // namespace archdb::gen
