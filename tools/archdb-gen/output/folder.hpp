// A data folder: one file for each processor, and schema.json.
#pragma once

#include <functional>
#include <map>
#include <string>

namespace archdb::gen {

/// Gives the text of a processor's file. It is called from several threads at once.
using FileMaker = std::function<std::string(const std::string& processor)>;
/// The text of each file, by its name.
using Files = std::map<std::string, std::string>;

/// Makes every processor's file, on every core, and schema.json.
Files makeFiles(const FileMaker& make);

/// Writes the whole folder. No file is touched until all have been made.
void writeFolder(const std::string& folder, const std::function<Files()>& make);

/// Prints a line for each file that is not as writeFolder would leave it. Returns whether there was none.
bool checkFolder(const std::string& folder, const std::function<Files()>& make);

} // namespace archdb::gen
