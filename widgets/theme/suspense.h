#pragma once

#include <QObject>

#include <functional>

namespace ratcade {

/// Models decide at once. This holds back whatever would give their result away while an animation reveals it.
class Suspense : public QObject
{
    Q_OBJECT

public:
    using QObject::QObject;

    void begin() { m_isOn = true; }
    void end();
    /// Runs \a tell at the end of the suspense, or now if there is none. It is dropped if \a context goes first.
    void then(const QObject *context, const std::function<void()> &tell) const;

    /// Like QObject::connect(), but each call of \a slot goes through then().
    template <typename Sender, typename Signal, typename Slot>
    void relay(const Sender *sender, Signal signal, const QObject *context, Slot slot) const
    {
        connect(sender, signal, context, [this, context, slot] { then(context, slot); });
    }

signals:
    void ended();

private:
    bool m_isOn = false;
};

} // namespace ratcade
