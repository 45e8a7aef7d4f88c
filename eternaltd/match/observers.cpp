#include "eternaltd/match/observer.hpp"
#include "eternaltd/match/session.hpp"
#include "eternaltd/previews/previews.hpp"
#include "eternaltd/tutorial/tutor.hpp"

namespace etd {

Observers observers_for(Session& session) {
  Observers observers;
  if (session.level().tutorial) observers.push_back(make_tutor(session));
  if (session.venue().settings.previews) observers.push_back(make_previews(session.stage()));
  return observers;
}

}  // namespace etd
