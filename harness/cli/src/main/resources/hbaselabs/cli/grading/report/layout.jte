@import gg.jte.Content
@import hbaselabs.cli.grading.report.InlineResource
@param String title
@param Content body
<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${InlineResource.CONTENT_SECURITY_POLICY}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title} · HBase Labs</title>
<style>$unsafe{InlineResource.STYLE.text()}</style>
</head>
<body>
${body}
<footer>For instructors only: these pages show students' names and work. Send students their files in <code>feedback/</code>.</footer>
</body>
</html>
