// Runs Khronos's glTF validator on the given files, and fails on any error or warning.
const fs = require("fs");
const validator = require("gltf-validator");

const warning = 1;  // a lower severity is an error, and a higher one is a remark

async function faultsIn(file) {
  try {
    const report = await validator.validateBytes(new Uint8Array(fs.readFileSync(file)), { maxIssues: 0 });
    return report.issues.messages
      .filter((issue) => issue.severity <= warning)
      .map((issue) => `${issue.code} at ${issue.pointer ?? issue.offset}: ${issue.message}`);
  } catch (error) {
    return [String(error)];
  }
}

async function main(files) {
  let count = 0;
  for (const file of files) {
    for (const fault of await faultsIn(file)) {
      console.error(`${file}: ${fault}`);
      ++count;
    }
  }
  console.log(`${files.length} files, ${count} errors and warnings`);
  process.exitCode = files.length > 0 && count === 0 ? 0 : 1;
}

main(process.argv.slice(2));
