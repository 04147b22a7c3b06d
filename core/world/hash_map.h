#pragma once

#include <boost/unordered/unordered_flat_map.hpp>
#include <boost/unordered/unordered_flat_set.hpp>

// Boost's are all in their headers, so the library for games needs no other library for them.
namespace dramaturg {

template <class Key, class Item, class... Rest> using HashMap = boost::unordered_flat_map<Key, Item, Rest...>;
template <class Key, class... Rest> using HashSet = boost::unordered_flat_set<Key, Rest...>;

} // namespace dramaturg
