name: "&eHen Chase"
about: "&7Hit the hen as often as you can in 20 seconds."
score: "&6{count} caught"
over: "&eTime is up! Catches: &6{count}"
