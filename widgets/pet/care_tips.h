#pragma once

#include <QCoreApplication>

#include <optional>

namespace ratcade::pet {

/// True facts about keeping rats. docs/rules.md names their sources.
class CareTips
{
    Q_DECLARE_TR_FUNCTIONS(ratcade::pet::CareTips)

public:
    static constexpr int EveryDays = 4;

    /// The tip for the morning of \a age, if that day has one. They come round in turn.
    static std::optional<QString> forDay(int age);
};

} // namespace ratcade::pet
