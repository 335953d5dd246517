#include "model/processor_layout.hpp"

#include <gtest/gtest.h>

namespace archdb::model {
namespace {

struct Root {
  int first;
  std::optional<int> second;
};
struct Middle : Root {
  InlineText<8> third;
};
struct Leaf : Middle {
  std::vector<Root> fourth;
  std::optional<Root> fifth;
  int sixth;

  int derived() const { return first + sixth; }
};

constexpr auto first = field("first", &Leaf::first, "");
constexpr auto second = field("second", &Leaf::second, "");
constexpr auto third = field("third", &Leaf::third, "");
constexpr auto fourth = field("fourth", &Leaf::fourth, "");
constexpr auto fifth = field("fifth", &Leaf::fifth, "");
constexpr auto sixth = field("sixth", &Leaf::sixth, "");

constexpr bool covers(const auto&... fields) { return coversEachMember<Leaf>(std::tuple(fields...)); }

// forEachField() makes a static_assert of this answer.
TEST(FieldTable, MustHaveEachMemberOnce) {
  static_assert(covers(sixth, first, second, third, fourth, fifth));
  static_assert(covers(first, second, third, fourth, fifth, sixth, field("derived", &Leaf::derived, "")));
  static_assert(!covers(first, second, third, fourth, fifth), "its own member");
  static_assert(!covers(first, third, fourth, fifth, sixth), "a member of a base's base");
  static_assert(!covers(first, second, fourth, fifth, sixth), "a member of its base");
  static_assert(!covers(first, second, third, fourth, fifth, field("derived", &Leaf::derived, "")));
  static_assert(!covers(first, second, third, fourth, fifth, field("sixth", &Leaf::first, "")), "a member twice");
  static_assert(!covers(first, second, third, fourth, fifth, field("first", &Leaf::sixth, "")), "a key twice");
}

struct WithOneMoreTable : ProcessorFacts {
  std::vector<Hazard> forgotten;
};

TEST(Sections, AMemberWithoutALineInTheListIsNoticed) {
  static_assert(coversEachMember<ProcessorFacts>(fieldsOf(Tag<ProcessorFacts>{})));
  static_assert(!coversEachMember<WithOneMoreTable>(fieldsOf(Tag<ProcessorFacts>{})));
}

} // namespace
} // namespace archdb::model
