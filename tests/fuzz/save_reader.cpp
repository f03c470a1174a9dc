// A libFuzzer target for the save reader. docs/robustness.md gives the commands.

#include "model/save/save_format.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <cstdlib>

using namespace ratcade;

extern "C" std::size_t LLVMFuzzerMutate(std::uint8_t *data, std::size_t size, std::size_t maxSize);

namespace {

/// Changes one value somewhere below \a value.
QJsonValue mutated(const QJsonValue &value, Random &random) // NOLINT(misc-no-recursion): as deep as Qt's parser allows
{
    constexpr double ChanceToStop = 0.03;
    if (QJsonObject object = value.toObject(); !object.isEmpty() && !random.chance(ChanceToStop)) {
        const QString key = random.pick(object.keys());
        object.insert(key, mutated(object.value(key), random));
        return object;
    }
    if (QJsonArray array = value.toArray(); !array.isEmpty() && !random.chance(ChanceToStop)) {
        const int index = random.between(0, static_cast<int>(array.size()) - 1);
        if (random.chance(0.2))
            array.append(array.at(index));
        else if (random.chance(0.2))
            array.removeAt(index);
        else
            array.replace(index, mutated(array.at(index), random));
        return array;
    }
    if (value.isDouble())
        return random.pick(std::array{0.0, 1.0, -1.0, value.toDouble() + 1, value.toDouble() * 2, 999'999'999.0});
    if (const QString text = value.toString(); !text.isEmpty())
        return random.pick(std::array{text.chopped(1), text + text.back(), text + text, QString()});
    return random.pick(std::array<QJsonValue, 4>{true, false, QJsonArray(), QJsonValue()});
}

} // namespace

/// Changing bytes mostly breaks the syntax, and would seldom reach our own checks.
extern "C" std::size_t LLVMFuzzerCustomMutator(std::uint8_t *data, std::size_t size, std::size_t maxSize, unsigned seed)
{
    Random random(Seed{seed});
    const QJsonDocument document =
        QJsonDocument::fromJson(QByteArray(reinterpret_cast<const char *>(data), static_cast<qsizetype>(size)));
    const QByteArray bytes =
        QJsonDocument(mutated(document.object(), random).toObject()).toJson(QJsonDocument::Compact);
    if (!document.isObject() || std::cmp_greater(bytes.size(), maxSize) || random.chance(0.2))
        return LLVMFuzzerMutate(data, size, maxSize);
    std::ranges::copy(bytes, data);
    return bytes.size();
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t *data, std::size_t size)
{
    const save::Decoded decoded =
        save::decode(QByteArray(reinterpret_cast<const char *>(data), static_cast<qsizetype>(size)));
    const auto *saved = std::get_if<save::SaveData>(&decoded);
    if (!saved)
        return 0;

    // Whatever was accepted must be fit to write again, and to go on from.
    if (!std::holds_alternative<QByteArray>(save::encodeReadably(*saved)))
        std::abort();
    Wallet wallet;
    pet::Care care(wallet, Seed{1});
    pet::PetWorld world(care, wallet, Seed{1});
    care.restore(saved->rat, saved->household);
    world.restore(saved->petWorld);
    rps::Series series(Seed{1});
    rps::Parlour parlour(series, Seed{1});
    series.restore(saved->series);
    parlour.restore(saved->parlour);
    series.play(rps::Throw::Rock);
    for (rps::Knockout *knockout : {&parlour.duel, &parlour.tournament}) {
        knockout->throwFor(rps::Side::Near, rps::Throw::Rock);
        knockout->advance();
    }
    return 0;
}
