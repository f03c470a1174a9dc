#pragma once

#include <QtGlobal>

#include <algorithm>
#include <array>
#include <concepts>
#include <utility>

/// Tables with one entry for each value of an enum class that counts up from 0. A table that lacks an entry, or has
/// them out of order, does not compile. So after adding a value, the compiler lists every place that needs one.
namespace ratcade {

namespace detail {

// Every file works these out for hundreds of values, so they use plain loops: std::ranges would take seconds.

/// Compilers spell a value without a name as a cast, "(Enum)3".
consteval bool holdsCast(const char *signature)
{
    for (; *signature != '\0'; ++signature) {
        if (signature[0] == ')' && signature[1] >= '0' && signature[1] <= '9')
            return true;
    }
    return false;
}

template <auto Value>
consteval bool hasName()
{
    return !holdsCast(Q_FUNC_INFO);
}

template <typename Enum, std::size_t Count = 0>
consteval std::size_t countNames()
{
    if constexpr (hasName<static_cast<Enum>(Count)>())
        return countNames<Enum, Count + 1>();
    else
        return Count;
}

/// Never defined: calling it at compile time gives an error with its name.
void tableNeedsOneEntryForEachValueInOrder();

} // namespace detail

template <typename Enum>
inline constexpr std::size_t EnumCount = detail::countNames<Enum>();

/// Every value, in order.
template <typename Enum>
inline constexpr auto EnumValues = []<std::size_t... Index>(std::index_sequence<Index...>) {
    return std::array{static_cast<Enum>(Index)...};
}(std::make_index_sequence<EnumCount<Enum>>());

/// An array that an enum indexes, for what is counted or stored for each of its values.
template <typename Enum, typename Value>
struct EnumArray : std::array<Value, EnumCount<Enum>>
{
    using Plain = std::array<Value, EnumCount<Enum>>;
    using Plain::operator[];

    /// So that one can replace a plain array in a released type. A template, which keeps "= {}" unambiguous.
    template <std::same_as<Plain> Other>
    constexpr EnumArray &operator=(const Other &other)
    {
        Plain::operator=(other);
        return *this;
    }

    constexpr Value &operator[](Enum id) { return (*this)[static_cast<std::size_t>(id)]; }
    constexpr const Value &operator[](Enum id) const { return (*this)[static_cast<std::size_t>(id)]; }
};

/// Constant rows that each begin with their id: `constexpr Table<ToyInfo> Toys{{Toy::Tube, ...}, ...}`.
template <typename Row>
struct Table : EnumArray<decltype(Row::id), Row>
{
    consteval Table(std::initializer_list<Row> rows)
        : EnumArray<decltype(Row::id), Row>{}
    {
        if (rows.size() != this->size())
            detail::tableNeedsOneEntryForEachValueInOrder();
        for (std::size_t index = 0; const Row &row : rows) {
            if (static_cast<std::size_t>(row.id) != index)
                detail::tableNeedsOneEntryForEachValueInOrder();
            (*this)[index++] = row;
        }
    }
};

/// A value for each id, which need not be constant: `EnumMap<Side, QString>{{Left, tr("Left")}, {Right, ...}}[side]`.
template <typename Enum, typename Value, typename = std::make_index_sequence<EnumCount<Enum>>>
class EnumMap;

template <typename Enum, typename Value, std::size_t... Index>
class EnumMap<Enum, Value, std::index_sequence<Index...>> : public EnumArray<Enum, Value>
{
    template <std::size_t Place>
    struct IdAt
    {
        consteval IdAt(Enum id)
        {
            if (static_cast<std::size_t>(id) != Place)
                detail::tableNeedsOneEntryForEachValueInOrder();
        }
    };

    template <std::size_t Place>
    struct Entry
    {
        IdAt<Place> id;
        Value value;
    };

public:
    constexpr EnumMap(Entry<Index>... entries)
        : EnumArray<Enum, Value>{{std::move(entries.value)...}}
    {
    }
};

} // namespace ratcade
