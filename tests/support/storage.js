export const importFile = (page, buffer) =>
  page.getByLabel("Import").setInputFiles({ name: "b.json", mimeType: "application/json", buffer });

/** Fills the origin's storage, as another app might, but for `spare` characters. */
export const fillQuota = (page, spare) =>
  page.evaluate((spare) => {
    let filler = "";
    for (let size = 1 << 22; size >= 1; size >>= 1) {
      try {
        localStorage.setItem("another-app", filler + "x".repeat(size));
        filler += "x".repeat(size);
      } catch {}
    }
    localStorage.setItem("another-app", filler.slice(spare));
  }, spare);
