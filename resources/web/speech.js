// Says words aloud, if the pupil asks. A voice that is not on the device would send them away,
// so with no local voice for the language there is no speech.

class Speaker {
  constructor(language) {
    this.language = language;
  }

  get voice() {
    const suits = ({ localService, lang }) =>
      localService && lang.split(/[-_]/)[0] === this.language;
    const voices = window.speechSynthesis?.getVoices().filter(suits) ?? [];
    const isLocalAccent = ({ lang }) => lang.replace("_", "-") === navigator.language;
    return voices.find((voice) => voice.default) ?? voices.find(isLocalAccent) ?? voices[0];
  }

  get isOn() {
    return recall("speak") === "yes";
  }

  toggle() {
    store("speak", this.isOn ? "no" : "yes");
  }

  say(text) {
    const { voice } = this;
    if (!voice || !this.isOn) return;
    // A note such as "(m)" is not said, and some voices would spell out a word in capitals.
    const words = text.replace(/\s*\(.*?\)/g, "").toLocaleLowerCase(this.language);
    const utterance = Object.assign(new SpeechSynthesisUtterance(words), {
      voice,
      lang: voice.lang,
      rate: 0.85,
    });
    speechSynthesis.cancel();
    speechSynthesis.speak(utterance);
  }
}
