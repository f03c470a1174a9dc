#pragma once

#include "model/common/limit.h"
#include "model/pet/habitat/cages.h"
#include "model/pet/life/plan_runner.h"
#include "model/pet/life/rat_profile.h"

#include <QDate>
#include <QObject>

namespace ratcade::pet {

/// A rat as a photo caught it.
struct CaughtRat
{
    RatProfile profile;
    Spot spot;
    bool facesLeft = false;
    Behaviour behaviour = Behaviour::Stand;
    int milliseconds = 0; ///< Into the behaviour.
    std::optional<ItemKind> item;
    Trick trick = Trick::Spin;

    friend bool operator==(const CaughtRat &, const CaughtRat &) = default;
};

/// It holds what was in the cage and no pixels, so it is small, and sharp at any size.
struct Photo
{
    static constexpr int MaxRats = Household::MaxRats + 1; ///< With a guest.
    static constexpr int MaxMilliseconds = 600'000;

    QDate date;
    QString name; ///< Of the chosen rat.
    CageSize cage = CageSize::Small;
    QList<Item> items;
    QList<CaughtRat> rats;

    friend bool operator==(const Photo &, const Photo &) = default;
};

class Photos : public QObject
{
    Q_OBJECT

public:
    static constexpr int MaxCount = 300; ///< After that, none is added until one is removed.

    using QObject::QObject;

    /// The oldest first.
    const QList<Photo> &all() const { return m_photos; }
    void restore(const QList<Photo> &photos) { m_photos = photos; }
    void add(const Photo &photo);
    /// Requires a valid \a index.
    void remove(qsizetype index);

signals:
    void added();
    void limitReached(ratcade::Limit limit);
    void changed();

private:
    QList<Photo> m_photos;
};

} // namespace ratcade::pet
